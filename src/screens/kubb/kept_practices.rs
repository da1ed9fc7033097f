//! The practices that were left unfinished. Each course keeps its own place.

use crate::kubb::practice::{Bookmark, Course};

/// A bookmark for each course, and which of them are in use.
pub struct KeptPractices {
    bookmarks: [Bookmark; Course::COUNT],
    /// The latest played first.
    order: heapless::Vec<u8, { Course::COUNT }, u8>,
    /// Whether no match has been played since the first of them.
    pub(crate) is_latest: bool,
}

impl KeptPractices {
    pub(super) const fn new() -> Self {
        Self { bookmarks: [Bookmark::NONE; _], order: heapless::Vec::new(), is_latest: false }
    }

    /// Where each has got to, the latest played first.
    pub fn bookmarks(&self) -> impl ExactSizeIterator<Item = &Bookmark> + DoubleEndedIterator {
        self.order.iter().map(|&index| &self.bookmarks[usize::from(index)])
    }

    /// Where a course has got to, if it is unfinished.
    pub fn get(&self, course: Course) -> Option<&Bookmark> {
        self.order.contains(&(course.index() as u8)).then(|| &self.bookmarks[course.index()])
    }

    /// Whether a course has something to lose: a score, a step, or a throw that may make a trick.
    pub fn is_under_way(&self, course: Course) -> bool {
        self.get(course).is_some_and(|bookmark| match course {
            Course::Drill(_) | Course::Lesson => !bookmark.is_untouched(),
            Course::Trick(_) => bookmark.throw.is_some(),
            Course::Open => false,
        })
    }

    /// Makes a course the latest thing played, and returns its bookmark.
    pub fn put_first(&mut self, course: Course) -> &mut Bookmark {
        self.remove(course);
        let _ = self.order.insert(0, course.index() as u8);
        self.is_latest = true;
        let bookmark = &mut self.bookmarks[course.index()];
        bookmark.course = course;
        bookmark
    }

    pub(super) fn remove(&mut self, course: Course) {
        let index = course.index() as u8;
        self.is_latest &= self.order.first() != Some(&index);
        self.order.retain(|&other| other != index);
    }

    /// Removes the bookmarks of courses that are not under way.
    pub(super) fn tidy(&mut self) {
        while let Some(course) =
            { self.bookmarks().map(|it| it.course).find(|&it| !self.is_under_way(it)) }
        {
            self.remove(course);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.order.clear();
        self.is_latest = false;
    }
}
