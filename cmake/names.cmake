# What each platform calls the files.
#
#   built_shared    the shared library, as cargo names it
#   shared_file     its installed name, with the full version
#   shared_links    symbolic links to that
#   soname          the name that programs load it by
#   shared_flag     what its linker must be told of these names
#
# Nothing is ever taken out of the ABI, so the SONAME holds the major version alone, even while that is 0.

set(static_file libqueens.a)
set(import_file "")
set(command_file queens${CMAKE_EXECUTABLE_SUFFIX})

if(WIN32)
  set(built_shared queens.dll)
  set(shared_file queens.dll)
  set(shared_links "")
  set(soname "")
  set(shared_flag "")
  if(MSVC)
    set(static_file queens.lib)
    set(import_file queens.dll.lib)
    # Otherwise queens.dll and queens.exe both write queens.pdb, and the library's symbols are lost.
    set(shared_flag "/PDB:${stage}/queens.dll.pdb")
  else()
    set(import_file libqueens.dll.a)
  endif()
elseif(APPLE)
  set(built_shared libqueens.dylib)
  set(shared_file libqueens.${PROJECT_VERSION}.dylib)
  set(shared_links libqueens.${PROJECT_VERSION_MAJOR}.dylib ${built_shared})
  set(soname @rpath/libqueens.${PROJECT_VERSION_MAJOR}.dylib)
  set(shared_flag -Wl,-install_name,${soname},-current_version,${PROJECT_VERSION})
else()
  set(built_shared libqueens.so)
  set(shared_file libqueens.so.${PROJECT_VERSION})
  set(soname libqueens.so.${PROJECT_VERSION_MAJOR})
  set(shared_links ${soname} ${built_shared})
  set(shared_flag -Wl,-soname,${soname})
endif()
