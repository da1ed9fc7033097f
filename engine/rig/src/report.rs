//! The figures as a table for people, and as JSON for programs.

use crate::budgets::{Budgets, rounded};
use crate::figures::{Figures, Sample, Scene, percentile};
use crankwork_cost::prices;
use serde_json::{Value, json};

/// How long the device is reported to take over writing a file.
const WRITE_MS: f64 = 75.0;

pub fn json(figures: &Figures, budgets: &Budgets) -> Value {
    let scenes = figures.scenes(|scene| budgets.is_a_throw(scene));
    let stacks = scenes.values().map(|scene| scene.stack_bytes);
    let row = |(name, scene): (&String, &Scene)| {
        json!({
            "name": name,
            "frames": scene.milliseconds.len(),
            "median_ms": rounded(percentile(&scene.milliseconds, 50)),
            "worst_ms": rounded(scene.worst.0),
            "speed": scene.speed(),
            "own_pictures": scene.own_pictures(),
            "is_throw": scene.is_a_throw,
            "stack": scene.stack_bytes,
        })
    };
    json!({
        "stack": stacks.fold(figures.start_stack_bytes, u32::max),
        "median_ms": rounded(percentile(&figures.all_times(), 50)),
        "memory": figures.memory_bytes,
        "scenes": Vec::from_iter(scenes.iter().map(row)),
        "broken": budgets.broken_by(figures),
    })
}

pub fn print_table(figures: &Figures, budgets: &Budgets) {
    let scenes = figures.scenes(|scene| budgets.is_a_throw(scene));
    let width = scenes.keys().map(String::len).max().unwrap_or(0).max(18);
    println!("Modelled times in ms, stack in bytes, median rows sent to the display.");
    println!(
        "For throws, the share of real speed kept, and of frames with a picture of their own."
    );
    println!("Writes are the files written, whose time is in no other column.\n");
    println!(
        "{:width$}  frames  median     99%   worst  stack  allocs  rows  speed  drawn  writes  worst at",
        "scene"
    );
    for (name, scene) in &scenes {
        let Scene { milliseconds, rows, worst: (worst, place), stack_bytes, allocations, .. } =
            scene;
        let [median, high] = [50, 99].map(|percent| percentile(milliseconds, percent));
        let [speed, drawn] = [scene.speed(), scene.own_pictures()]
            .map(|share| share.map(|share| format!("{share:.3}")).unwrap_or_default());
        println!(
            "{name:width$}  {:6}  {median:6.2}  {high:6.2}  {worst:6.2}  {stack_bytes:5}  \
             {allocations:6}  {:4}  {speed:5}  {drawn:5}  {:6}  {place}",
            milliseconds.len(),
            percentile(rows, 50),
            scene.files_written,
        );
    }
    let Budgets { stack_bytes, allocations_after_start, changed_rows, .. } = budgets;
    println!(
        "{:width$}  {:30.2}  {stack_bytes:5}  {allocations_after_start:6}  {changed_rows:4}",
        "budget",
        budgets.frame_ms(false)
    );
    println!(
        "{:width$}  {:30.2}  {:26.3}  {:5.3}\n",
        "budget for a throw",
        budgets.frame_ms(true),
        budgets.throw_speed,
        budgets.own_pictures
    );
    let all = figures.all_times();
    let [median, high, worst] = [50, 99, 100].map(|percent| percentile(&all, percent));
    println!(
        "Over all {} frames: median {median:.2}, 99% {high:.2}, worst {worst:.2}.\n",
        all.len()
    );
    for (what, value, limit) in budgets.totals(figures) {
        println!("{what:28} {:8} of {limit}", rounded(value));
    }
    println!("{:28} {:8}", "frames a second requested", figures.refresh_rate);
    let writes: u32 = scenes.values().map(|scene| scene.files_written).sum();
    println!(
        "{:28} {:8}, in {writes} writes of about {WRITE_MS} ms, apart from the frame budget",
        "file time, ms",
        f64::from(writes) * WRITE_MS
    );
}

/// A table of frames, as CSV.
pub fn frames(samples: &[Sample]) -> String {
    let prices = Vec::from_iter(prices::ALL.iter().map(|it| it.0)).join(",");
    let heading = format!("script,frame,scene,pacing,used_files,microseconds,{prices}\n");
    std::iter::once(heading).chain(samples.iter().map(frame_row)).collect()
}

fn frame_row(sample: &Sample) -> String {
    let ((script, frame, scene), time) = (&sample.place, sample.microseconds);
    let pacing = sample.pacing.map_or(String::new(), |it| format!("{it:?}"));
    let spending = sample.spending.map(|spent| format!("{spent:.0}")).join(",");
    format!("{script},{frame},{scene},{pacing},{},{time:.0},{spending}\n", sample.used_files)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budgets::tests::BUDGETS;
    use crate::device::Work;
    use crankwork_app::{Input, Pacing};
    use crankwork_script::Step;

    #[test]
    fn the_throws_of_a_mark_are_listed_apart_from_its_other_frames() {
        let mut figures = Figures::default();
        let frames = [
            ("aim", 0, None),
            ("aim", 80_000, None),
            ("flight", 0, None),
            ("flight", 400_000, Some(Pacing::Drawn)),
            ("flight", 400_000, Some(Pacing::Held)),
        ];
        for (scene, instructions, pacing) in frames {
            let mut work = Work { pacing, ..Work::default() };
            work.call.cost.instructions = instructions;
            work.call.stack_bytes = 900;
            figures.add(Step::Frame(Input::default()), (scene, Some("go")), &work, String::new);
        }
        let report = json(&figures, &Budgets::parse(BUDGETS).unwrap());
        let row = |index: usize| {
            ["name", "frames", "worst_ms", "speed", "own_pictures"]
                .map(|key| report["scenes"][index][key].to_string())
                .join(" ")
        };
        assert_eq!(report["stack"], 900);
        assert_eq!(row(2), r#""go" 1 1.0 null null"#);
        assert_eq!(row(3), r#""go (throws)" 2 5.0 1.0 0.5"#);
    }

    #[test]
    fn a_frame_has_a_cell_under_each_heading() {
        let mut spending = [0.0; prices::ALL.len()];
        spending[1] = 42.4;
        let place = ("intro".into(), 7, "title");
        let sample =
            Sample { spending, microseconds: 1500.2, pacing: None, used_files: true, place };
        let table = frames(&[sample]);
        let (heading, row) = table.split_once('\n').unwrap();
        assert!(row.starts_with("intro,7,title,,true,1500,0,42,0,"), "{row}");
        assert_eq!(heading.split(',').count(), row.split(',').count());
    }
}
