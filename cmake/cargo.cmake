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

include("${CMAKE_CURRENT_LIST_DIR}/triple.cmake")

# Cargo cannot join make's job server from here, and would warn of that.
set(environment --unset=MAKEFLAGS --unset=MFLAGS "RUSTC=${QUEENS_RUSTC}" "QUEENS_SHARED_LINK_FLAG=${shared_flag}")
if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()

# For musl, Rust links the C library statically unless it is told not to, and then makes no shared library.
set(rust_flags "")
if(triple MATCHES "-musl")
  set(rust_flags -Ctarget-feature=-crt-static)
  list(APPEND environment "RUSTFLAGS=$ENV{RUSTFLAGS} ${rust_flags}")
endif()

# Builds an empty crate with these flags, and sets `report` to what rustc said. On failure it stops, with the advice.
function(queens_try_rustc advice)
  set(folder "${PROJECT_BINARY_DIR}/empty-crate")
  file(WRITE "${folder}/empty.rs" "")
  execute_process(COMMAND "${QUEENS_RUSTC}" --target ${triple} ${rust_flags} ${ARGN} empty.rs
                  WORKING_DIRECTORY "${folder}" RESULT_VARIABLE status ERROR_VARIABLE report)
  file(REMOVE_RECURSE "${folder}")
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "queens cannot be built for ${triple}. ${advice}\nrustc said:\n${report}")
  endif()
  set(report "${report}" PARENT_SCOPE)
endfunction()

# The library needs nothing native beyond what Rust's standard library does.
queens_try_rustc("Rust may lack that target:\n  rustup target add ${triple}"
                 --crate-type staticlib --print native-static-libs)
string(REGEX MATCH "native-static-libs: ([^\r\n]*)" line "${report}")
separate_arguments(native_libraries UNIX_COMMAND "${CMAKE_MATCH_1}")
# The C compiler adds its own runtime, and knows which form of it a static program needs.
list(FILTER native_libraries EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*)$")

# The C compiler links for a foreign target. Under MSVC, rustc finds the linker for any architecture itself.
if(NOT MSVC AND (CMAKE_CROSSCOMPILING OR NOT triple STREQUAL host_triple))
  set(advice "${CMAKE_C_COMPILER} cannot link a shared library for it.")
  if(triple MATCHES "-musl")
    string(APPEND advice " That takes a whole musl toolchain, such as Alpine's: the musl-gcc wrapper has no libgcc_s.")
  endif()
  queens_try_rustc("${advice}" --crate-type cdylib "-Clinker=${CMAKE_C_COMPILER}")
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${triple}_LINKER" linker_variable)
  string(TOUPPER ${linker_variable} linker_variable)
  list(APPEND environment "${linker_variable}=${CMAKE_C_COMPILER}")
endif()

set(target_folder "${PROJECT_BINARY_DIR}/cargo")
if(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
  get_filename_component(target_folder "$ENV{CARGO_TARGET_DIR}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
endif()
set(built "${target_folder}/${triple}/release")
set(build_flags --locked --release --target-dir "${target_folder}" --target ${triple})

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
if(QUEENS_BUILD_COMMAND AND can_run_here)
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
