//! Obstacles, finding the way, and crowds among them, through the public interface. Every expected value follows from a
//! rule by arithmetic, or from a reference in floating point; none was copied from a run.

mod crowds;
mod floor;
mod loading;
mod lone;
mod players;
mod shortest;
mod tracks;
