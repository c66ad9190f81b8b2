# The install rules. The CMake package and queens.pc find everything relative to themselves, so the prefix may be
# chosen at install time, and the installed tree may be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Installs a linked file from the stage. CMake's own --strip applies only to what CMake itself linked.
function(queens_install_linked name folder)
  install(PROGRAMS "${stage}/${name}" DESTINATION "${folder}")
  if(CMAKE_STRIP AND NOT MSVC)
    if(NOT IS_ABSOLUTE "${folder}")
      set(folder "\${CMAKE_INSTALL_PREFIX}/${folder}")
    endif()
    set(flags "")
    if(APPLE)
      set(flags -x)
    endif()
    install(CODE "if(CMAKE_INSTALL_DO_STRIP)
      execute_process(COMMAND \"${CMAKE_STRIP}\" ${flags} \"\$ENV{DESTDIR}${folder}/${name}\"
                      COMMAND_ERROR_IS_FATAL ANY)
    endif()")
  endif()
endfunction()

set(shared_folder "${CMAKE_INSTALL_LIBDIR}")
if(WIN32)
  set(shared_folder "${CMAKE_INSTALL_BINDIR}")
endif()
queens_install_linked(${shared_file} "${shared_folder}")
foreach(name IN ITEMS ${shared_links} ${static_file} ${import_file})
  install(FILES "${stage}/${name}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endforeach()
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/queens")

if(QUEENS_BUILD_COMMAND)
  queens_install_linked(${command_file} "${CMAKE_INSTALL_BINDIR}")
endif()
if(has_manuals)
  install(DIRECTORY "${stage}/share/man/" DESTINATION "${CMAKE_INSTALL_MANDIR}")
  install(DIRECTORY "${stage}/share/" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}" REGEX "/share/man$" EXCLUDE)
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/queens")
configure_package_config_file(cmake/queensConfig.cmake.in queensConfig.cmake INSTALL_DESTINATION "${package_folder}"
                              PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_folder)
write_basic_package_version_file(queensConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/queensConfig.cmake" "${PROJECT_BINARY_DIR}/queensConfigVersion.cmake"
              cmake/targets.cmake
        DESTINATION "${package_folder}")

set(pc_prefix "${CMAKE_INSTALL_PREFIX}")
if(NOT IS_ABSOLUTE "${CMAKE_INSTALL_LIBDIR}")
  file(RELATIVE_PATH up "/prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig" /prefix)
  string(REGEX REPLACE "/$" "" pc_prefix "\${pcfiledir}/${up}")
endif()
set(pc_libdir "\${prefix}")
set(pc_includedir "\${prefix}")
cmake_path(APPEND pc_libdir "${CMAKE_INSTALL_LIBDIR}")
cmake_path(APPEND pc_includedir "${CMAKE_INSTALL_INCLUDEDIR}")
list(JOIN native_libraries " " pc_private)
configure_file(cmake/queens.pc.in queens.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/queens.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
