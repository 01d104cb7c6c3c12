//! Tests of the built command and the public API, in one binary to save link time.

mod census;
mod common;
mod convert;
mod editor;
mod explain;
mod floors;
mod grade;
mod house;
mod killer;
mod languages;
mod output;
mod path;
mod photos;
mod present;
mod release_api;
mod release_files;
mod solve;
mod stars;
mod teaching;
mod tutor;
mod verify;
