#include "analysis/maths.h"

#include <math.h>

double pt_log(double x)
{
    /* ln m = 2 artanh((m - 1) / (m + 1)), whose series is quick for a mantissa near 1. */
    int exponent = 0;
    double mantissa = frexp(x, &exponent);
    if (mantissa < M_SQRT1_2) {
        mantissa *= 2;
        exponent--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int odd = 25; odd > 0; odd -= 2)
        series = series * ratio * ratio + 1.0 / odd;
    return exponent * M_LN2 + 2 * ratio * series;
}

double pt_exp(double x)
{
    double doublings = round(x / M_LN2);
    double rest = x - doublings * M_LN2;
    double series = 1;
    for (int term = 14; term > 0; term--)
        series = 1 + series * (rest / term);
    return ldexp(series, (int)doublings);
}

double pt_normal_tails(double z)
{
    enum { TERMS = 120 };
    z = fabs(z);
    if (z > 8)
        return 0;

    /* The chance within z is sqrt(2 / pi) (z + z^3 / 3 + z^5 / 15 + ...) / exp(z^2 / 2). */
    double odd_term = z;
    double odd_series = 0;
    double even_term = 1;
    double exponential = 0;
    for (int i = 1; i <= TERMS; i++) {
        odd_series += odd_term;
        odd_term *= z * z / (2 * i + 1);
        exponential += even_term;
        even_term *= z * z / (2 * i);
    }
    return fmax(0, 1 - sqrt(M_2_PI) * odd_series / exponential);
}

double pt_student_95(uint64_t freedom)
{
    static const double few[] = {12.706205, 4.302653, 3.182446, 2.776445};
    if (freedom <= (uint64_t)PT_COUNT(few))
        return few[freedom - 1];

    /* The Cornish-Fisher expansion in 1 / freedom. */
    const double z = PT_Z95;
    const double s = z * z;
    double first = (s + 1) / 4;
    double second = ((5 * s + 16) * s + 3) / 96;
    double third = (((3 * s + 19) * s + 17) * s - 15) / 384;
    double fourth = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
    double n = (double)freedom;
    return z * (1 + (first + (second + (third + fourth / n) / n) / n) / n);
}

double pt_student_tails(double t, int freedom)
{
    /* With even freedom, the chance within t is a finite series (Abramowitz and Stegun, 26.7.4). */
    int terms = freedom / 2;
    double cosine_squared = 2 * terms / (2 * terms + t * t);
    double term = 1;
    double series = 0;
    for (int i = 1; i <= terms; i++) {
        series += term;
        term *= cosine_squared * (2 * i - 1) / (2 * i);
    }
    return fmax(0, 1 - sqrt(1 - cosine_squared) * series);
}
