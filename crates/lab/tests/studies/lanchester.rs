//! The law is the limit of large armies and steady fire. How far 100 archers who shoot in volleys must fall short of it
//! is worked out here without the engine, and sets the tolerance.

use crate::{assert_near, lab, load};
use fracas_lab::{Curve, Measure};

const RED: usize = 100;
const BLUES: [usize; 4] = [20, 40, 60, 80];
const HIT: f64 = 0.02;
/// The chance of more deaths on one side in a volley is below one in a million.
const MOST_DEATHS: usize = 12;

#[test]
fn archers_who_spread_their_fire_follow_the_square_law() {
    let file = load(include_str!("../../../../examples/lanchester.toml"), &[]);
    let curve = Curve::new(&file, "teams.blue.units.0.count=20..80:20".parse().unwrap());
    let result = curve.team("red").measure(Measure::Survivors).run(&mut lab(150)).unwrap();
    assert_eq!(result.points.len(), BLUES.len());
    let expected = expected_survivors();
    for (point, blue) in result.points.iter().zip(BLUES) {
        let (square, exact) = (((RED * RED - blue * blue) as f64).sqrt(), expected[RED][blue]);
        assert!((0.95 * square..square).contains(&exact), "{exact} is not within 5% of {square}");
        assert_near(point.survivors, exact);
        assert!(point.survivors.margin() < 2.0, "too loose to tell the laws apart");
    }
    assert_eq!(
        BLUES.map(|blue| format!("{:.1}", expected[RED][blue])),
        ["97.5", "90.7", "78.5", "57.3"],
        "the manual cites these"
    );
}

/// The mean of red's survivors from each number of reds and blues, by the chances of what the next volley leaves.
fn expected_survivors() -> Vec<Vec<f64>> {
    let mut expected: Vec<_> = (0..=RED).map(|red| vec![red as f64; RED + 1]).collect();
    for (red, blue) in (1..=RED).flat_map(|red| (1..=RED).map(move |blue| (red, blue))) {
        let (reds, blues) = (deaths(blue, red), deaths(red, blue));
        let volleys = (0..reds.len()).flat_map(|lost| (0..blues.len()).map(move |killed| (lost, killed)));
        // A volley that kills nobody is as good as none.
        let bloody =
            volleys.skip(1).map(|(lost, killed)| reds[lost] * blues[killed] * expected[red - lost][blue - killed]);
        expected[red][blue] = bloody.sum::<f64>() / (1.0 - reds[0] * blues[0]);
    }
    expected
}

/// The chance of each number of deaths in one volley. A hit on someone who is already hit is wasted.
fn deaths(shooters: usize, targets: usize) -> Vec<f64> {
    let mut chances = vec![0.0; targets.min(MOST_DEATHS) + 1];
    chances[0] = 1.0;
    for _ in 0..shooters {
        for dead in (0..chances.len() - 1).rev() {
            let one_more = chances[dead] * HIT * (targets - dead) as f64 / targets as f64;
            chances[dead] -= one_more;
            chances[dead + 1] += one_more;
        }
    }
    chances
}
