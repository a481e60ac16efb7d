#include "sim/cli/program.h"

int main(int argc, char **argv)
{
    return pt_main(argc, argv);
}
