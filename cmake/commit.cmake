# cmake -DSOURCE=DIR -DOUTPUT=FILE -P commit.cmake: defines BuiltCommit. The variable NOGUESS_COMMIT
# is for a source that has come without its repository.
set(commit "$ENV{NOGUESS_COMMIT}")
if(NOT commit AND EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git -C "${SOURCE}" rev-parse HEAD OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT commit MATCHES "^[0-9A-Za-z._-]+$")
  set(commit unknown)
endif()
file(WRITE "${OUTPUT}" "namespace noguess {\nconst char* BuiltCommit() { return \"${commit}\"; }\n}\n")
