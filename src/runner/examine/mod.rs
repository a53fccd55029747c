//! Running a student's program.
