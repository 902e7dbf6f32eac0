use fracas_lab::{Effort, Lab, Sweep};
use fracas_report::CsvWriter;

#[test]
fn batches_share_one_header_and_a_name_is_never_a_formula() {
    let content = fracas_content::load_toml(
        r#"
        units = { fighter.attack_damage = 10, dummy = {} }
        teams.'=SUM(1,"2")'.units = [{ unit = "fighter", at = [10, 16] }]
        teams.blue.units = [{ unit = "dummy", at = [11, 16] }]
        "#,
    );
    let mut lab = Lab::new().effort(Some(Effort::Battles(4)));
    let rows = Sweep::new(&content.unwrap()).run(&mut lab).unwrap().rows();
    let mut bytes = Vec::new();
    let mut writer = CsvWriter::new(&mut bytes);
    writer.write(&rows).and(writer.write(&rows)).and(writer.finish()).unwrap();

    let records: Vec<_> = csv::Reader::from_reader(&bytes[..]).into_records().map(Result::unwrap).collect();
    assert_eq!(records.len(), 2 * rows.iter().count());
    assert_eq!(records[0].iter().take(4).collect::<Vec<_>>(), ["win", "'=SUM(1,\"2\")", "4", "1"]);
    assert_eq!(records[2].iter().take(4).collect::<Vec<_>>(), ["draw", "", "0", "0"]);
}
