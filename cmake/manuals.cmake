# A script that has `command` write its man pages and completions under `share`, where man and each shell look.

execute_process(COMMAND "${command}" manual "${share}/man/man1" COMMAND_ERROR_IS_FATAL ANY)

set(shells bash zsh fish)
set(files bash-completion/completions/queens zsh/site-functions/_queens fish/vendor_completions.d/queens.fish)
foreach(shell name IN ZIP_LISTS shells files)
  get_filename_component(folder "${share}/${name}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  execute_process(COMMAND "${command}" completions ${shell} OUTPUT_FILE "${share}/${name}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
