//! Makes a lesson, walks through it as data, and writes it to lesson.html.

use whydoku::LessonPlan;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let lesson = LessonPlan::default().on("naked-pair")?;
    println!("{}", lesson.title);
    for section in &lesson.sections {
        println!(
            "  {}: {} figures, {} answers",
            section.heading,
            section.figures.len(),
            section.answers.len()
        );
    }
    std::fs::write("lesson.html", lesson.material().joined().html())?;
    Ok(())
}
