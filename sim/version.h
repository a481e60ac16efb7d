#ifndef PT_SIM_VERSION_H
#define PT_SIM_VERSION_H

#define PT_VERSION "0.1.0"

#endif
