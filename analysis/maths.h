/* Functions built from arithmetic that IEEE 754 fixes to the last bit, which libm's are not. */
#ifndef PT_ANALYSIS_MATHS_H
#define PT_ANALYSIS_MATHS_H

#include "engine/base.h"

/* A standard normal value lies within this of 0 with a chance of 95%. */
#define PT_Z95 1.959963984540054

/* The natural logarithm of a positive number. */
double pt_log(double x);

/* e to the power of `x`, which is within 700 of 0. */
double pt_exp(double x);

/* The chance that a standard normal value is further than `z` from 0, to within 1e-14. */
double pt_normal_tails(double z);

/* As PT_Z95 for Student's t, to within 0.001. `freedom` is at least 1. */
double pt_student_95(uint64_t freedom);

/* As pt_normal_tails for Student's t. `freedom` is at least 2; an odd one is taken as one less. */
double pt_student_tails(double t, int freedom);

#endif
