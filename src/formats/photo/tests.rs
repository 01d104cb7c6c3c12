use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::choose::{Chances, choose};
use super::raster::Colour;
use super::*;

const GIVENS: &str = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/photos/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(bytes: &[u8]) -> Result<Photo, ReadError> {
    Photo::read(bytes, &ReadOptions::default())
}

fn refusal(bytes: &[u8]) -> &'static str {
    read(bytes).unwrap_err().reason().id()
}

fn encoded(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = vec![];
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    let pixels: Vec<u8> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

fn pixels(name: &str) -> Colour {
    decode::decode(&fixture(name)).ok().unwrap().colour
}

fn saved(colour: &Colour) -> Vec<u8> {
    encoded(colour.width, colour.height, |x, y| colour.pixels[y * colour.width + x])
}

#[test]
fn every_kind_of_file_gives_its_givens_entries_and_marks() {
    let expected: Vec<serde_json::Value> = serde_json::from_slice(&fixture("expected.json")).unwrap();
    assert_eq!(expected.len(), 7);
    for mut truth in expected {
        let file = truth["file"].as_str().unwrap().to_owned();
        let photo = read(&fixture(&file)).unwrap_or_else(|error| panic!("{file}: {error}"));
        for cell in &photo.unread_handwriting {
            truth["entries"][cell.index(9)] = 0.into();
        }
        let found = serde_json::json!({"file": file, "givens": photo.puzzle.givens(), "entries": photo.entries, "marks": photo.marks});
        assert_eq!(found, truth);
        assert!(
            photo.has_one_solution && photo.unread_rules.is_empty() && photo.unread_handwriting.len() < 3,
            "{file}"
        );
    }
}

#[test]
fn the_edge_of_a_hard_shadow_is_not_taken_for_ink() {
    let (picture, truth) = (pixels("paper.jpg"), read(&fixture("paper.jpg")).unwrap());
    let middle = truth.corners.iter().map(|&corner| glam::Vec2::from(corner)).sum::<glam::Vec2>() / 4.0;
    for angle in [0.3, 1.1, 2.0, 2.7] {
        let shadowed = encoded(picture.width, picture.height, |x, y| {
            let depth = (glam::Vec2::new(x as f32, y as f32) - middle).dot(glam::Vec2::from_angle(angle));
            let light = 0.35 + 0.65 / (1.0 + (depth / 2.5).exp());
            picture.pixels[y * picture.width + x].map(|channel| (f32::from(channel) * light) as u8)
        });
        let photo = read(&shadowed).unwrap();
        assert_eq!((photo.puzzle.givens(), photo.unread_rules.len()), (truth.puzzle.givens(), 0), "{angle}");
    }
}

#[test]
fn a_turned_picture_reads_the_same_and_says_how_it_is_turned() {
    let upright = read(&fixture("six.webp")).unwrap();
    let ([x, y], picture) = (upright.corners[0], pixels("six.webp"));
    let (width, height) = (picture.width as f32, picture.height as f32);
    assert!(x < 30.0 && upright.corners[1][0] > width - 30.0 && upright.rotation.abs() < 0.5);
    for (orientation, degrees, corner) in
        [(6, 90.0, [height - y, x]), (3, 180.0, [width - x, height - y]), (8, 270.0, [y, width - x])]
    {
        let photo = read(&saved(&pixels("six.webp").oriented(orientation))).unwrap();
        assert_eq!((photo.puzzle.givens(), &photo.marks), (upright.puzzle.givens(), &upright.marks));
        assert!((photo.rotation.rem_euclid(360.0) - degrees).abs() < 0.5, "{}", photo.rotation);
        assert!(glam::Vec2::from(photo.corners[0]).distance(corner.into()) < 3.0, "{:?}", photo.corners);
    }
}

#[test]
fn a_large_picture_is_shrunk_and_its_corners_are_not() {
    let (small, original) = (pixels("cmyk.jpg"), read(&fixture("cmyk.jpg")).unwrap());
    let large =
        encoded(small.width * 10, small.height * 10, |x, y| small.pixels[y / 10 * small.width + x / 10]);
    assert_eq!(decode::decode(&large).ok().unwrap().reduction, 2);
    let photo = read(&large).unwrap();
    assert_eq!(photo.puzzle.givens(), original.puzzle.givens());
    assert!((photo.corners[2][0] - 10.0 * original.corners[2][0]).abs() < 20.0);
}

#[test]
fn a_second_grid_is_mentioned() {
    let one = pixels("six.webp");
    let two = encoded(one.width * 2, one.height, |x, y| one.pixels[y * one.width + x % one.width]);
    assert!(read(&two).unwrap().has_other_grids && !read(&saved(&one)).unwrap().has_other_grids);
}

#[test]
fn a_grid_that_is_cut_off_is_not_taken_for_a_smaller_one() {
    let whole = pixels("dark.png");
    let part = encoded(whole.width * 3 / 4, whole.height, |x, y| whole.pixels[y * whole.width + x]);
    assert_eq!(refusal(&part), "photo-other-size");
}

#[test]
fn a_picture_without_a_puzzle_says_why() {
    let grey = |is_dark: bool| [if is_dark { 20 } else { 240 }; 3];
    assert_eq!(refusal(&encoded(300, 200, |_, _| [200; 3])), "photo-no-grid");
    assert_eq!(
        refusal(&encoded(300, 300, |x, y| [((x * 7919 + y * y * 104_729 + x * y) % 251) as u8; 3])),
        "photo-no-grid"
    );
    let is_line = |x: usize, y: usize| {
        (20..382).contains(&x) && (20..382).contains(&y) && ((x + 20) % 40 < 2 || (y + 20) % 40 < 2)
    };
    assert_eq!(refusal(&encoded(400, 400, |x, y| grey(is_line(x, y)))), "photo-no-digits");
    assert_eq!(refusal(&encoded(1, 1, |_, _| [0; 3])), "photo-too-small");
    assert_eq!(refusal(&encoded(9000, 2, |_, _| [0; 3])), "photo-too-small");
    assert_eq!(refusal(b"GIF89a"), "photo-other-kind");
}

#[test]
fn too_many_pixels_are_refused_from_the_header_alone() {
    let mut png = vec![];
    drop(png::Encoder::new(&mut png, 20_000, 20_000).write_header().unwrap());
    assert_eq!(read(&png).unwrap_err().kind(), ReadErrorKind::TooLarge);
    let mut jpeg = fixture("cmyk.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xf0);
    assert_eq!(refusal(&jpeg), "photo-too-large");
}

#[test]
fn a_truncated_file_is_called_damaged() {
    for name in ["dark.png", "paper.jpg", "progressive.jpg", "six.webp"] {
        let bytes = fixture(name);
        for length in [12, 40, bytes.len() / 2] {
            assert_eq!(refusal(&bytes[..length]), "photo-damaged", "{length} bytes of {name}");
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_gives_an_error_or_a_well_formed_reading(
        name in prop::sample::select(vec!["cmyk.jpg", "progressive.jpg", "animated.webp", "transparent.png"]),
        damage in prop::collection::vec((prop_oneof![0..200usize, 0..5000usize], any::<u8>()), 1..4),
    ) {
        let mut bytes = fixture(name);
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match read(&bytes) {
            Ok(photo) => prop_assert!(Record::from(photo.puzzle.clone()).with_attempt(&photo.attempt()).is_ok()),
            Err(error) => prop_assert!(error.reason().id().starts_with("photo-")),
        }
    }
}

fn sure_of(puzzle: &Puzzle) -> Vec<Chances> {
    let sure =
        |&given: &u8| std::array::from_fn(|digit| if digit == usize::from(given) { 1.0 } else { 1e-9 });
    puzzle.givens().iter().map(sure).collect()
}

#[test]
fn the_solver_picks_among_likely_readings_and_invents_none() {
    let puzzle: Puzzle = GIVENS.parse().unwrap();
    let solve = |givens: &[u8]| solve_with(&puzzle, givens).unique().map(<[u8]>::to_vec);
    // The 6 in r1c8 looks more like an 8, which the row has already.
    let mut cells = sure_of(&puzzle);
    (cells[7][8], cells[7][6]) = (0.9, 0.1);
    let choice = choose(&cells, &solve);
    assert_eq!((&choice.givens[..], &choice.changed[..]), (puzzle.givens(), &[7][..]));
    cells[7][6] = 1e-9;
    let choice = choose(&cells, &solve);
    assert_eq!((choice.givens[7], choice.solution), (8, None));
}

#[test]
fn a_wrong_entry_is_read_as_it_stands() {
    // Copies one of the player's digits over another, where it must be wrong.
    let (photo, mut picture) = (read(&fixture("dark.png")).unwrap(), pixels("dark.png"));
    let entered: Vec<usize> = (0..81).filter(|&cell| photo.entries[cell] != 0).collect();
    let (from, to) = (
        entered[0],
        *entered.iter().find(|&&cell| photo.entries[cell] != photo.entries[entered[0]]).unwrap(),
    );
    let ([left, top], side) = (photo.corners[0], (photo.corners[1][0] - photo.corners[0][0]) / 9.0);
    let start = |cell: usize| {
        (top + (cell / 9) as f32 * side) as usize * picture.width + (left + (cell % 9) as f32 * side) as usize
    };
    for row in (4..side as usize - 4).map(|y| y * picture.width + 4) {
        picture.pixels.copy_within(start(from) + row..start(from) + row + side as usize - 8, start(to) + row);
    }
    let changed = read(&saved(&picture)).unwrap();
    assert_eq!((changed.puzzle.givens(), changed.entries[to]), (photo.puzzle.givens(), photo.entries[from]));
}
