"""Jobs that make a puzzle from a list, and change it."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, Any

from crossword.boards.wordsearch import game_of
from crossword.clues import choose_clues
from crossword.clues.topics import LANGUAGES, all_topics, search_topics, topic_named
from crossword.core.document import from_document, to_document
from crossword.core.games import wordsearch_to_document
from crossword.core.steps import Run
from crossword.tasks import composing as tasks
from crossword.tasks.specification import Composition, read_answers
from crossword.tasks.wordsearch import hide_words
from crossword.web.engine.registry import job
from crossword.web.make import messages
from crossword.web.make.messages import AnswerPreview, Composed, TopicCard

if TYPE_CHECKING:
    from crossword.clues.topics import Topic
    from crossword.composing.answers import ListedAnswer
    from crossword.core.fields import Json
    from crossword.core.steps import Task
    from crossword.web.engine.context import Context

_TASTE = 4  # rows of each topic that a search finds


@job(messages.Prepare)
def prepare(request: messages.Prepare, _: Context) -> Task[None]:
    return tasks.prepare(_options(request))


@job(messages.PreviewAnswers)
def preview(request: messages.PreviewAnswers, _: Context) -> list[AnswerPreview]:
    options = _options(request)
    answers = read_answers(request.rows, options)[0]
    return [
        AnswerPreview(
            spelling=answer.spelling,
            entry=answer.entry,
            is_spelled_out=answer.is_spelled_out,
            slots=len(answer.parts),
            problem=answer.problem,
            suggestion=suggestion,
        )
        for answer, suggestion in zip(answers, _suggestions(answers, options))
    ]


@job(messages.MakeCrossword)
def make(request: messages.MakeCrossword, context: Context) -> Task[Composed]:
    start, options = from_document(request.start) if request.start else None, _options(request)
    return _sent(tasks.compose(request.rows, options, context.clock, start), options)


@job(messages.ReviseCrossword)
def revise(request: messages.ReviseCrossword, context: Context) -> Task[Composed]:
    puzzle, options = from_document(request.document), _options(request)
    return _sent(tasks.revise(puzzle, request.rows, options, context.clock), options)


@job(messages.SwapEntry)
def swap_entry(request: messages.SwapEntry, _: Context) -> Task[Json]:
    puzzle = from_document(request.document)
    made = yield from tasks.swap_entry(puzzle, request.clue, _options(request))
    return to_document(made.puzzle)


@job(messages.AnotherClue)
def another_clue(request: messages.AnotherClue, _: Context) -> Json:
    puzzle = from_document(request.document)
    return to_document(tasks.another_clue(puzzle, request.clue, _options(request)))


@job(messages.HideWords)
def hide(request: messages.HideWords, _: Context) -> Task[Composed]:
    made = yield from hide_words(
        request.words,
        size=request.size,
        directions=request.directions,
        accents=request.accents,
        seed=request.seed,
    )
    hidden, reasons = [word for word, _ in made.placed], dict(made.unplaced)
    entries = []
    for word in request.words:
        entries.append(word if word in hidden else "")
        hidden = [other for other in hidden if other != word]  # so that a repeat is left out
    return Composed(
        document=wordsearch_to_document(game_of(made.rows, made.placed)),
        entries=entries,
        remarks=["" if entry else reasons[word] for word, entry in zip(request.words, entries)],
    )


@job(messages.FindTopics)
def find_topics(request: messages.FindTopics, _: Context) -> list[TopicCard]:
    topics = search_topics(request.query) if request.query.strip() else all_topics()
    return [_card(topic._replace(words=topic.words[:_TASTE])) for topic in topics]


@job(messages.OpenTopic)
def open_topic(request: messages.OpenTopic, _: Context) -> TopicCard:
    return _card(topic_named(request.name))


def _card(topic: Topic) -> TopicCard:
    return TopicCard(
        name=topic.name,
        group=topic.group,
        emoji=topic.emoji,
        is_english=topic.group not in LANGUAGES,
        rows=[(word.answer, f"{word.emoji} {word.clue}".strip()) for word in topic.words],
    )


def _options(request: messages.Composing[Any]) -> tasks.ComposeOptions:
    """The request's fields that are options, which have the same names."""
    names = [field.name for field in fields(tasks.ComposeOptions) if hasattr(request, field.name)]
    return tasks.ComposeOptions(**{name: getattr(request, name) for name in names})


def _suggestions(answers: list[ListedAnswer], options: tasks.ComposeOptions) -> list[str]:
    """For the answers that have a clue too, as the maker may delete it."""
    entries = [answer.entry for answer in answers if not answer.problem]
    clues = choose_clues(entries, own=entries, audience=options.audience, british=options.british)
    by_entry = dict(zip(entries, clues))
    return ["" if answer.problem else by_entry[answer.entry] for answer in answers]


def _sent(task: Task[Composition], options: tasks.ComposeOptions) -> Task[Composed]:
    run = Run(task)
    for step in run:
        yield step.replace(partial=_composed(step.partial, options)) if step.partial else step
    return _composed(run.result, options)


def _composed(made: Composition, options: tasks.ComposeOptions) -> Composed:
    suggestions = _suggestions(made.answers, options)
    return Composed(
        document=to_document(made.puzzle),
        entries=["" if answer.problem else answer.entry for answer in made.answers],
        remarks=[answer.problem or clue for answer, clue in zip(made.answers, suggestions)],
    )
