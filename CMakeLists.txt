# Builds libqueens and its command with cargo, and gives the targets queens::queens, queens::shared and queens::static.
# docs/install.md describes the options.
cmake_minimum_required(VERSION 3.21...3.31)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(queens VERSION ${version} LANGUAGES C
        DESCRIPTION "Count, list and solve N queens, and find the queens that attack a king")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Cargo.toml)

# A project that links the shared library has to ship it.
if(PROJECT_IS_TOP_LEVEL OR BUILD_SHARED_LIBS)
  set(default_library shared)
  set(install_by_default ON)
else()
  set(default_library static)
  set(install_by_default OFF)
endif()
option(QUEENS_BUILD_COMMAND "Build the queens command, its man pages and its completions" ${PROJECT_IS_TOP_LEVEL})
option(QUEENS_INSTALL "Add the rules that install queens" ${install_by_default})
set(QUEENS_RUST_TARGET "" CACHE STRING "The Rust target triple; empty for that of the C compiler")

# The files are copied here from cargo's folder, under the names that they are installed with.
set(stage "${PROJECT_BINARY_DIR}/stage")
include(cmake/names.cmake)
include(cmake/cargo.cmake)
include(cmake/targets.cmake)

queens_import(GLOBAL DEFAULT ${default_library} INCLUDE "${PROJECT_SOURCE_DIR}/include" NATIVE ${native_libraries}
              SHARED "${stage}/${shared_file}" SONAME "${soname}" IMPLIB "${stage}/${import_file}"
              STATIC "${stage}/${static_file}")
foreach(library queens shared static)
  add_dependencies(queens::${library} queens_cargo)
endforeach()

if(QUEENS_INSTALL)
  include(cmake/install.cmake)
endif()
