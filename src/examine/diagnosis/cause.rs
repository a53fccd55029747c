//! A likely bug, in words for a student.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    /// The word that other programs know it by.
    pub name: &'static str,
    /// What the program does, to follow "It".
    pub symptom: String,
    /// Whole sentences on where to look.
    pub remedy: String,
    /// The symptoms of other bugs that give the very same answers.
    pub look_alikes: Vec<String>,
}

impl Cause {
    pub(crate) fn new(
        name: &'static str,
        symptom: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self {
            name,
            symptom: symptom.into(),
            remedy: remedy.into(),
            look_alikes: Vec::new(),
        }
    }

    pub(crate) fn stale_table() -> Self {
        Self::new(
            "stale-table",
            "answers differently by what it was asked before",
            "Look for a table that keeps an alpha-beta bound as an exact value, or whose key lacks the side or \
             the depth.",
        )
    }

    pub(crate) fn or_one_that(mut self, symptom: &str) -> Self {
        self.look_alikes.push(symptom.to_owned());
        self
    }

    pub(crate) fn advice(&self) -> String {
        let mut advice = format!("It {}. {}", self.symptom, self.remedy);
        if !self.look_alikes.is_empty() {
            advice += &format!(
                " The answers are the same if it {}.",
                self.look_alikes.join(", or if it ")
            );
        }
        advice
    }
}
