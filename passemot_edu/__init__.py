"""Two word games that teach French vocabulary. The public names, each loaded when first used."""

from typing import Any

_NAMES = {
    "words.errors": ("PassemotError", "UnreadableFile"),
    "words.letters": ("fold", "letter_value"),
    "words.lexicon": ("Lexicon",),
    "words.teacher_words": ("class_lexicon",),
    "chain.game": ("Game",),
    "chain.referee": ("IllegalMove", "Reason"),
    "chain.rules": ("Mode", "Rules"),
    "chain.moves": ("legal_moves",),
    "chain.solver": ("best_chain",),
    "chain.paths": ("shortest_path",),
    "chain.starts": ("draw_start", "daily_challenge"),
    "chain.review": ("review",),
    "chain.duplicate": ("Duplicate",),
    "chain.hints": ("hint",),
    "chain.medals": ("medals",),
    "clues.game": ("ClueGame",),
    "clues.referee": ("judge_clue",),
    "clues.deck": ("Deck",),
    "clues.rules": ("ClueRules",),
    "lessons.lesson": ("Lesson", "LessonWord", "make_lesson"),
    "lessons.word_list": ("read_word_list",),
    "records.files": ("save", "load"),
    "analysis.frames": ("history",),
    "analysis.summaries": ("game_summary", "player_summary"),
    "analysis.letters": ("letter_table",),
    "analysis.comparisons": ("review_table", "neighbours"),
    "analysis.samples": ("sample_games",),
    "analysis.sources": ("load_games",),
    "analysis.export": ("to_csv", "to_xlsx"),
    "analysis": ("charts",),
    "analysis.labels": ("in_french",),
    "analysis.clue_frames": ("clue_history",),
    "analysis.clue_charts": ("plot_clue_rounds", "plot_clue_letters", "plot_clue_words"),
    "analysis.report": ("mark_class", "sample_hand_ins"),
    "printing": ("make_pdf",),
    "widgets.app": ("app", "teacher_page"),
    "widgets.board": ("play",),
    "widgets.clues": ("play_clues",),
    "widgets.dashboard": ("dashboard",),
    "widgets.editor": ("lesson_editor",),
    "widgets.lessons": ("lesson", "word_book"),
    "widgets.look_up": ("look_up",),
    "widgets.projector": ("projector",),
    "widgets.quiz": ("score_quiz", "mend_quiz"),
    "widgets.report": ("class_report",),
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(__import__(f"{__name__}.{_MODULES[name]}", fromlist=[name]), name)


def __dir__() -> list[str]:
    return __all__
