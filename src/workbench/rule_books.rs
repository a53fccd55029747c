//! The class's own games that a workbench knows, and starting their rules.

use std::sync::Arc;

use super::{Context, Failure, Launcher, Source, Workbench};
use crate::base::{Stop, Watch};
use crate::games::{ClassGame, RuleBook, RulesSource, SavedBook, State};

impl Workbench {
    pub(crate) fn set_launcher(&mut self, launcher: Launcher) {
        self.launcher = Some(launcher);
    }

    /// The game that `new` names. Only a person's command starts rules: a script has those that are known.
    pub(super) fn with_its_rules(
        &mut self,
        game: &State,
        context: &Context<'_>,
    ) -> Result<State, Failure> {
        let Some(book) = game.rule_book().filter(|book| !book.is_open()) else {
            return Ok(game.clone());
        };
        if context.source == Source::Person && self.launcher.is_some() {
            self.start_rules(book.source(), context.watch)?;
        }
        Ok(self.rule_book(book)?.start().into())
    }

    /// Runs the rules afresh. Those that ran before are ended, until a game of theirs is resumed.
    pub(crate) fn start_rules(&mut self, source: &RulesSource, watch: &Watch) -> Result<(), Stop> {
        let Some(launch) = self.launcher else {
            return Ok(());
        };
        let book = RuleBook::open(source.clone(), launch(source)?, watch)?;
        self.rule_books.iter().for_each(|earlier| earlier.rest());
        self.learn(book);
        Ok(())
    }

    /// It takes the place of any other book of its name.
    fn learn(&mut self, book: Arc<RuleBook>) {
        self.rule_books.retain(|known| known.name() != book.name());
        self.rule_books.push(book);
    }

    /// The book itself if it is open, and otherwise the known one of its name.
    pub(crate) fn rule_book(&self, book: &Arc<RuleBook>) -> Result<Arc<RuleBook>, Failure> {
        let name = book.name();
        let mut books = [book].into_iter().chain(&self.rule_books);
        let found = books.find(|book| book.is_open() && book.name() == name);
        found.cloned().ok_or_else(|| {
            Failure::new(format_args!(
                "The rules of {name} are not running, and no file or link starts a program. \
                 Start the rules first: type `new {name}` in a terminal."
            ))
        })
    }

    /// Takes in the books of a file. Rules that are running answer for what those lack.
    pub(super) fn open_books(
        &mut self,
        books: &[Arc<SavedBook>],
        watch: &Watch,
    ) -> Result<(), Failure> {
        for saved in books {
            let book = saved.open().map_err(|cause| {
                Failure::new(format_args!(
                    "The answers in `rulebooks` are damaged. {cause}"
                ))
            })?;
            self.consult_running_rules(&book, watch)?;
            self.learn(book);
        }
        Ok(())
    }

    pub(crate) fn consult_running_rules(&self, book: &RuleBook, watch: &Watch) -> Result<(), Stop> {
        let mut known = self.rule_books.iter();
        let running = known.find(|running| running.name() == book.name());
        running.map_or(Ok(()), |running| book.consult(running, watch))
    }

    /// Learns another workbench's books, except where it has running rules of that name.
    pub(super) fn learn_books_of(&mut self, other: &Self) {
        for book in &other.rule_books {
            let is_running = |own: &Arc<RuleBook>| own.name() == book.name() && own.has_program();
            if !self.rule_books.iter().any(is_running) {
                self.learn(Arc::clone(book));
            }
        }
    }

    /// See [`RuleBook::answer_to`].
    pub(crate) fn answer_to(&self, watch: &Watch) {
        for book in self.rule_books.iter().chain(self.state().rule_book()) {
            book.answer_to(watch);
        }
    }

    /// The answers about every position of the game's lines, and about some others.
    pub(crate) fn saved_books(&self, mut positions: Vec<ClassGame>) -> Vec<Arc<SavedBook>> {
        let start = self.stack().start();
        let Some(book) = start.rule_book() else {
            return Vec::new();
        };
        positions.extend(start.class_game().cloned());
        for line in 0..self.game.variations.count() {
            for (state, choice) in start.walk(&self.game.variations.moves(line)) {
                positions.extend(state.after(choice).class_game().cloned());
            }
        }
        vec![Arc::new(book.saved(&positions))]
    }
}
