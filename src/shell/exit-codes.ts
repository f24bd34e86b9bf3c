/** The shell's exit codes for a program that it could not start. */
export const NOT_EXECUTABLE = 126
export const NOT_FOUND = 127
