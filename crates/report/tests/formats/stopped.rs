use crate::report;
use fracas_content::{Loader, STARTER};
use fracas_lab::{Baseline, Curve, Gate, Lab, Matrix, Stop, Sweep, Tune, Weights};
use serde_json::json;

#[test]
fn every_study_that_is_stopped_before_its_first_battle_has_a_report() {
    let file = Loader::new().load_toml(STARTER).unwrap();
    let (stop, vary) = (Stop::new(), "units.troll.armor=0..40");
    stop.request();
    let baseline = Baseline::new("baseline.toml").battle("../../examples/skirmish.toml").unwrap();
    let lab = &mut Lab::new().stop_on(&stop);
    let results = [
        json!(Sweep::new(&file).run(lab).unwrap()),
        json!(Matrix::new(&file).run(lab).unwrap()),
        json!(Curve::new(&file, vary.parse().unwrap()).run(lab).unwrap()),
        json!(Weights::new(&file).run(lab).unwrap()),
        json!(Gate::new(&baseline, &[], &Loader::new()).unwrap().save(lab).unwrap().0),
        json!(Tune::new(&file).vary(vary.parse().unwrap()).run(lab).unwrap()),
    ];
    for result in results {
        let markdown = report(&result).markdown();
        assert!(markdown.contains("**Interrupted.** This is what was known after 0 battles."), "{markdown}");
        assert!(!markdown.contains("%") && !markdown.contains("passed"), "{markdown}");
    }
}
