//! Reading a table file and preparing its columns.
