# Defines queens::shared, queens::static, and queens::queens, which links the DEFAULT one of them.
# The build tree and the installed package both use this.

function(queens_import)
  cmake_parse_arguments(PARSE_ARGV 0 the "GLOBAL" "DEFAULT;INCLUDE;SHARED;SONAME;IMPLIB;STATIC" "NATIVE")
  set(scope "")
  if(the_GLOBAL)
    set(scope GLOBAL)
  endif()

  add_library(queens::shared SHARED IMPORTED ${scope})
  set_target_properties(queens::shared PROPERTIES
    IMPORTED_LOCATION "${the_SHARED}" INTERFACE_INCLUDE_DIRECTORIES "${the_INCLUDE}")
  if(WIN32)
    set_target_properties(queens::shared PROPERTIES IMPORTED_IMPLIB "${the_IMPLIB}")
  else()
    set_target_properties(queens::shared PROPERTIES IMPORTED_SONAME "${the_SONAME}")
  endif()

  add_library(queens::static STATIC IMPORTED ${scope})
  set_target_properties(queens::static PROPERTIES
    IMPORTED_LOCATION "${the_STATIC}" INTERFACE_INCLUDE_DIRECTORIES "${the_INCLUDE}"
    INTERFACE_LINK_LIBRARIES "${the_NATIVE}")

  add_library(queens::queens INTERFACE IMPORTED ${scope})
  set_target_properties(queens::queens PROPERTIES INTERFACE_LINK_LIBRARIES queens::${the_DEFAULT})
endfunction()
