#ifndef PT_SIM_CLI_PROGRAM_H
#define PT_SIM_CLI_PROGRAM_H

/* Runs the command line, and returns the exit status. */
int pt_main(int argc, char **argv);

#endif
