# Chooses the Rust target whose code the C compiler can link.
#
#   triple          that target
#   host_triple     the one that rustc builds for by default
#   can_run_here    whether a program for the target runs on this machine

include(CheckSymbolExists)

# Sets `result` to the name after the first of the macros that the C compiler defines, or to nothing.
function(queens_name_by_macro result header)
  set(CMAKE_REQUIRED_QUIET ON)
  set(pairs ${ARGN})
  set(${result} "" PARENT_SCOPE)
  while(pairs)
    list(POP_FRONT pairs macro name)
    check_symbol_exists(${macro} ${header} QUEENS_DEFINES${macro})
    if(QUEENS_DEFINES${macro})
      set(${result} ${name} PARENT_SCOPE)
      return()
    endif()
  endwhile()
endfunction()

# Sets `architecture` and `system` to the C compiler's halves of a triple. One that is not known here is empty.
# The compiler is asked because CMAKE_SYSTEM_PROCESSOR is the host's under -m32, musl-gcc or CMAKE_OSX_ARCHITECTURES.
function(queens_ask_c_compiler)
  queens_name_by_macro(architecture stddef.h
    __x86_64__ x86_64  _M_X64 x86_64  __aarch64__ aarch64  _M_ARM64 aarch64  __i386__ i686  _M_IX86 i686)
  set(system "")
  if(MSVC)
    set(system pc-windows-msvc)
  elseif(MINGW AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    set(system pc-windows-gnullvm)
  elseif(MINGW)
    set(system pc-windows-gnu)
  elseif(CMAKE_SYSTEM_NAME STREQUAL Darwin)
    set(system apple-darwin)
  elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    queens_name_by_macro(system stdlib.h __GLIBC__ unknown-linux-gnu)
    # musl defines no macro of its own.
    if(NOT system)
      set(system unknown-linux-musl)
    endif()
  endif()
  set(architecture "${architecture}" PARENT_SCOPE)
  set(system "${system}" PARENT_SCOPE)
endfunction()

function(queens_choose_triple)
  list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
  if(APPLE AND architectures GREATER 1)
    message(FATAL_ERROR "queens builds one architecture at a time, but CMAKE_OSX_ARCHITECTURES is "
                        "\"${CMAKE_OSX_ARCHITECTURES}\": build each in a folder of its own, and join them with lipo")
  endif()

  queens_ask_c_compiler()
  # Details may differ: Alpine's Rust is for x86_64-alpine-linux-musl, and Clang links with either kind of MinGW.
  string(REGEX REPLACE "^(pc|unknown)-|llvm$" "" essence "${system}")
  if(QUEENS_RUST_TARGET)
    set(triple ${QUEENS_RUST_TARGET})
  elseif(NOT "$ENV{CARGO_BUILD_TARGET}" STREQUAL "")
    set(triple "$ENV{CARGO_BUILD_TARGET}")
  elseif(NOT CMAKE_CROSSCOMPILING AND host_triple MATCHES "^${architecture}.*${essence}")
    set(triple ${host_triple})
  elseif(architecture AND system)
    set(triple ${architecture}-${system})
  else()
    message(FATAL_ERROR "queens cannot tell which Rust target suits ${CMAKE_C_COMPILER}: "
                        "set QUEENS_RUST_TARGET to one of those that `rustc --print target-list` shows")
  endif()
  set(triple ${triple} PARENT_SCOPE)
endfunction()

execute_process(COMMAND "${QUEENS_RUSTC}" --print host-tuple OUTPUT_VARIABLE host_triple
                OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT host_triple)
  message(FATAL_ERROR "queens needs Rust 1.94 or later, and ${QUEENS_RUSTC} is older or does not run")
endif()
queens_choose_triple()
message(STATUS "queens: the Rust target is ${triple}")

string(REGEX MATCH "^[^-]*-" host_architecture ${host_triple})
set(can_run_here OFF)
if(NOT CMAKE_CROSSCOMPILING AND triple MATCHES "^${host_architecture}")
  set(can_run_here ON)
endif()
