//! Logistic regression with a ridge. `libm` gives every platform the same bits, and so the same search.

const NEWTON_STEPS: usize = 25;
const SWEEPS: usize = 12;

/// Finite even for never and always.
pub(super) fn logit(rate: f64) -> f64 {
    let rate = rate.clamp(1e-9, 1.0 - 1e-9);
    libm::log(rate / (1.0 - rate))
}

pub(super) fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-logit))
}

/// Observations in columns, with an entry for each.
pub(super) struct Regression {
    /// Each with the weight of its ridge, which is above 0.
    pub(super) features: Vec<(Vec<f64>, f64)>,
    /// As numbers of battles.
    pub(super) weights: Vec<f64>,
}

impl Regression {
    /// A coefficient for each feature.
    pub(super) fn fit(&self, rates: &[f64]) -> Vec<f64> {
        let mut coefficients = vec![0.0; self.features.len()];
        let mut loss = self.loss(&coefficients, rates);
        for _ in 0..NEWTON_STEPS {
            let step = self.newton_step(&coefficients, rates);
            // Beside a cliff a whole step can overshoot.
            let mut shortened = [1.0, 0.5, 0.25, 0.05].into_iter().map(|share| {
                let next: Vec<_> = coefficients.iter().zip(&step).map(|(from, step)| from + share * step).collect();
                (self.loss(&next, rates), next)
            });
            let Some(better) = shortened.find(|(next, _)| *next < loss - 1e-3) else { break };
            (loss, coefficients) = better;
        }
        coefficients
    }

    fn logits(&self, coefficients: &[f64]) -> impl Iterator<Item = f64> {
        let logit =
            move |row: usize| self.features.iter().zip(coefficients).map(|((values, _), by)| values[row] * by).sum();
        (0..self.weights.len()).map(logit)
    }

    fn loss(&self, coefficients: &[f64], rates: &[f64]) -> f64 {
        let surprise = |logit: f64, rate: f64| logit.max(0.0) + libm::log1p(libm::exp(-logit.abs())) - rate * logit;
        let rows = self.logits(coefficients).zip(rates).zip(&self.weights);
        let ridge: f64 = self.features.iter().zip(coefficients).map(|((_, ridge), by)| ridge * by * by / 2.0).sum();
        ridge + rows.map(|((logit, &rate), weight)| weight * surprise(logit, rate)).sum::<f64>()
    }

    /// Solved a coefficient at a time, which is quick as the features are nearly at right angles.
    fn newton_step(&self, coefficients: &[f64], rates: &[f64]) -> Vec<f64> {
        let rows = self.logits(coefficients).map(logistic).zip(rates).zip(&self.weights);
        let (mut residuals, curvatures): (Vec<_>, Vec<_>) =
            rows.map(|((fitted, rate), weight)| (weight * (rate - fitted), weight * fitted * (1.0 - fitted))).unzip();
        let stiffness = |values: &[f64]| values.iter().zip(&curvatures).map(|(value, by)| value * value * by).sum();
        let stiffnesses: Vec<f64> = self.features.iter().map(|(values, _)| stiffness(values)).collect();
        let mut step = vec![0.0; coefficients.len()];
        for _ in 0..SWEEPS {
            for (index, ((values, ridge), step)) in self.features.iter().zip(&mut step).enumerate() {
                let pull: f64 = values.iter().zip(&residuals).map(|(value, residual)| value * residual).sum();
                let more = (pull - ridge * (coefficients[index] + *step)) / (stiffnesses[index] + ridge);
                *step += more;
                let rows = residuals.iter_mut().zip(values).zip(&curvatures);
                rows.for_each(|((residual, value), curvature)| *residual -= more * value * curvature);
            }
        }
        step
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exact_rates_give_back_their_coefficients() {
        let (x, y) = (vec![-1.0, -1.0, 1.0, 1.0, 0.5], vec![-1.0, 1.0, -1.0, 1.0, 0.0]);
        let rates: Vec<_> = x.iter().zip(&y).map(|(x, y)| logistic(0.3 + 2.0 * x - 0.7 * y)).collect();
        let features = [vec![1.0; 5], x, y].map(|values| (values, 1e-6)).into();
        let fitted = Regression { features, weights: vec![1e4; 5] }.fit(&rates);
        assert!(fitted.iter().zip([0.3, 2.0, -0.7]).all(|(found, wanted)| (found - wanted).abs() < 0.01), "{fitted:?}");
    }
}
