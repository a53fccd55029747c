//! Holding a student's program to the right answers.
