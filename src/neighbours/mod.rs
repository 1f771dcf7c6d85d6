//! Nearest neighbours: distances, search and vote.
