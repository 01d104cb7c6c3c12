use super::ColumnKind::{self, Labels, Minutes, Seconds};

#[test]
fn times_are_read_as_people_write_them() {
    for cell in
        ["3912", "3,912", "3912.0", "65:12", "1:05:12", "01:05:12.0", "1h 5m 12s", "65,2 Min", "65分12秒"]
    {
        assert_eq!(Seconds.seconds(cell).map(f64::round), Some(3_912.0), "{cell}");
    }
    assert_eq!([Minutes.seconds("5.5"), Minutes.seconds("5:30")], [Some(330.0); 2]);
    for cell in
        ["", "DNF", "0", "-5", "inf", "NaN", "1e9", "5:75", "1:2:3:4", ":", "5 stars", "m5", "2027-01-04"]
    {
        assert_eq!(Seconds.seconds(cell), None, "{cell}");
    }
}

#[test]
fn a_column_is_told_by_its_cells_and_its_name() {
    for (heading, cells, kind) in [
        ("Times grade", "Easy Hard Easy", Labels),
        ("stars", "1 2.5 5 4 3", Labels),
        ("points", "100 200 100 200 100 200", Labels),
        ("time", "312 450 298 DNF", Seconds),
        ("time", "5:00 6:00 5:00 6:00 5:00 6:00", Seconds),
        ("Time (min)", "5 7 5 12", Minutes),
        ("mean_seconds", "5 7 5 12", Seconds),
    ] {
        assert_eq!(ColumnKind::of(heading, &Vec::from_iter(cells.split(' '))), kind, "{heading}: {cells}");
    }
}
