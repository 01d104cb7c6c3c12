//! `whydoku._native`: the calls behind the Python package, which is their only caller and is the API
//! to build on. Options come in as JSON and results go out as JSON, so both are the command's own.

mod batch;
mod calls;
mod columns;
mod drawn;
mod errors;
mod generate;
mod grader;
mod puzzle;
mod read;
mod rows;
mod settings;
mod worker;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::{grade_file, grade_many},
        calls::{explain, grade, hint, solve, verify, why},
        drawn::Drawn,
        generate::generate,
        puzzle::Record,
        read::Reader,
        rows::Rows,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
