/* What the pairs between two agents say about the gap between them. */
#ifndef PT_ANALYSIS_COMPARE_ELO_H
#define PT_ANALYSIS_COMPARE_ELO_H

#include "analysis/intervals.h"

/* Fewer independent pairs than this decide nothing: neither a test nor a link of a cycle. */
enum { PT_LEAST_PAIRS = 20 };

/* The logistic scale, on which a lead of 400 is odds of ten to one. */
double pt_elo_of_score(double score);
double pt_score_of_elo(double elo);

/* The first agent's pair scores, each from 0 to 1. */
typedef struct {
    double mean;
    double variance;
    double pairs; /* how many independent ones they are worth; at least 1 */
} pt_pair_scores;

/* The mean and its 95% interval, which has a width even if all pairs scored alike. */
pt_estimate pt_score_estimate(const pt_pair_scores *scores);

/* The same, moved off 0 and 1 by less than the pairs can resolve, so that its Elo is finite. */
pt_estimate pt_finite_score_estimate(const pt_pair_scores *scores);

pt_estimate pt_elo_estimate(const pt_pair_scores *scores);

/* The chance that the first agent is the stronger, with nothing known beforehand. */
double pt_chance_stronger(const pt_pair_scores *scores);

/* The chance of so large a lead for either of two equal agents. It takes PT_LEAST_PAIRS pairs. */
double pt_lead_p_value(const pt_pair_scores *scores);

#endif
