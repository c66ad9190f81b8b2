# The target queens_cargo, which runs cargo once for both libraries and the command, and fills the stage.
# It always builds the release profile: the kernels are unusably slow without optimisation.
# Also sets native_libraries: what a program that links the static library needs besides.

find_program(QUEENS_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
get_filename_component(cargo_folder "${QUEENS_CARGO}" DIRECTORY)
find_program(QUEENS_RUSTC rustc HINTS "${cargo_folder}" NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(QUEENS_CARGO QUEENS_RUSTC)
if(NOT QUEENS_CARGO OR NOT QUEENS_RUSTC)
  message(FATAL_ERROR "queens needs cargo and rustc, 1.94 or later: put them on PATH, or set QUEENS_CARGO")
endif()

set(triple "$ENV{CARGO_BUILD_TARGET}")
if(QUEENS_RUST_TARGET)
  set(triple ${QUEENS_RUST_TARGET})
endif()
set(target_flags "")
if(triple)
  set(target_flags --target ${triple})
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile queens, set QUEENS_RUST_TARGET to a triple such as aarch64-unknown-linux-gnu")
endif()

set(target_folder "${PROJECT_BINARY_DIR}/cargo")
if(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
  get_filename_component(target_folder "$ENV{CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
endif()
cmake_path(APPEND target_folder ${triple} release OUTPUT_VARIABLE built)

# The library needs nothing native beyond what Rust's standard library does, so ask about an empty crate.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
  COMMAND "${QUEENS_RUSTC}" ${target_flags} --crate-type staticlib --print native-static-libs -o empty.a empty.rs
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" ERROR_VARIABLE report)
file(REMOVE "${PROJECT_BINARY_DIR}/empty.rs" "${PROJECT_BINARY_DIR}/empty.a")
if(NOT report MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "rustc could not build a static library:\n${report}")
endif()
separate_arguments(native_libraries UNIX_COMMAND "${CMAKE_MATCH_1}")
# The C compiler adds its own runtime, and knows which form of it a static program needs.
list(FILTER native_libraries EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*)$")

set(build_flags --locked --release --target-dir "${target_folder}" ${target_flags})
# Cargo cannot join make's job server from here, and would warn of that.
set(environment --unset=MAKEFLAGS --unset=MFLAGS "RUSTC=${QUEENS_RUSTC}" "QUEENS_SHARED_LINK_FLAG=${soname_flag}")
if(CMAKE_CROSSCOMPILING AND NOT MSVC)
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${triple}_LINKER" linker_variable)
  string(TOUPPER ${linker_variable} linker_variable)
  list(APPEND environment "${linker_variable}=${CMAKE_C_COMPILER}")
endif()

set(same_names ${static_file} ${import_file})
if(QUEENS_BUILD_COMMAND)
  list(APPEND same_names ${command_file})
else()
  list(APPEND build_flags --no-default-features)
endif()

file(MAKE_DIRECTORY "${stage}")
set(steps COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${built_shared}" "${stage}/${shared_file}")
foreach(name IN LISTS same_names)
  list(APPEND steps COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${name}" "${stage}/${name}")
endforeach()
foreach(link IN LISTS shared_links)
  file(CREATE_LINK ${shared_file} "${stage}/${link}" SYMBOLIC)
endforeach()

# The command writes these itself, so it has to run here.
set(has_manuals OFF)
if(QUEENS_BUILD_COMMAND AND NOT CMAKE_CROSSCOMPILING)
  set(has_manuals ON)
  list(APPEND steps COMMAND "${CMAKE_COMMAND}" "-Dcommand=${stage}/${command_file}" "-Dshare=${stage}/share"
                            -P "${CMAKE_CURRENT_LIST_DIR}/manuals.cmake")
endif()

set(products ${shared_file} ${same_names})
list(TRANSFORM products PREPEND "${stage}/")
add_custom_target(queens_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${QUEENS_CARGO}" build ${build_flags}
  ${steps}
  BYPRODUCTS ${products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
