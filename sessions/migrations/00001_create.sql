-- One schema serves SQLite and PostgreSQL. Times are microseconds since 1970,
-- and every id is Discord's or the bot's own: no name is ever stored.

-- +goose Up
CREATE TABLE games (
    id          TEXT PRIMARY KEY,
    guild       TEXT NOT NULL,    -- empty in a DM
    channel     TEXT NOT NULL,
    kind        TEXT NOT NULL,
    host        TEXT NOT NULL,    -- empty once forgotten
    variant     TEXT NOT NULL,
    misere      BOOLEAN NOT NULL,
    max_take    BIGINT NOT NULL,
    heaps       TEXT NOT NULL,    -- the start: "3 4 5"
    level       TEXT NOT NULL,
    style       TEXT NOT NULL,
    show_level  TEXT NOT NULL,
    private     BOOLEAN NOT NULL,
    host_seat   BIGINT NOT NULL,  -- 0 moves first
    standard    BOOLEAN NOT NULL,
    assisted    BOOLEAN NOT NULL,
    log         TEXT NOT NULL,    -- every step of play: "1:2,3:1"
    revision    BIGINT NOT NULL,  -- rises with each step of play
    version     BIGINT NOT NULL,  -- rises with each write, votes included
    nudged      BOOLEAN NOT NULL,
    hinted      BOOLEAN NOT NULL,
    tally       TEXT NOT NULL,    -- the last vote: "1:2=7,3:1=2"
    replaces    TEXT NOT NULL,
    rematch     TEXT NOT NULL,
    updated     BIGINT NOT NULL,
    host_acted  BIGINT NOT NULL,
    guest_acted BIGINT NOT NULL,
    guest       TEXT NOT NULL,
    status      TEXT NOT NULL,
    ending      TEXT NOT NULL,
    host_won    BOOLEAN NOT NULL,
    started     BIGINT NOT NULL
);
-- No index covers a column that a turn writes.
CREATE INDEX games_by_host ON games (host, guild, started);
CREATE INDEX games_by_guest ON games (guest, guild, started) WHERE guest <> '';
CREATE INDEX games_unfinished ON games (channel) WHERE status <> 'finished';

-- A channel holds one running game for each player, and one for player ''.
CREATE TABLE seats (
    channel TEXT NOT NULL,
    player  TEXT NOT NULL,
    game    TEXT NOT NULL,
    PRIMARY KEY (channel, player)
);

CREATE TABLE votes (
    game    TEXT NOT NULL,
    player  TEXT NOT NULL,
    act     TEXT NOT NULL,
    version BIGINT NOT NULL,      -- the game's, when cast: it orders the votes
    PRIMARY KEY (game, player)
);

CREATE TABLE topics (
    id         TEXT PRIMARY KEY,
    guild      TEXT NOT NULL,
    host       TEXT NOT NULL,
    variant    TEXT NOT NULL,
    misere     BOOLEAN NOT NULL,
    max_take   BIGINT NOT NULL,
    heaps      TEXT NOT NULL,
    level      TEXT NOT NULL,
    style      TEXT NOT NULL,
    show_level TEXT NOT NULL,
    private    BOOLEAN NOT NULL,
    host_seat  BIGINT NOT NULL,
    standard   BOOLEAN NOT NULL,
    assisted   BOOLEAN NOT NULL,
    log        TEXT NOT NULL,
    day        TEXT NOT NULL,
    revealed   BOOLEAN NOT NULL,
    host_acted BIGINT NOT NULL
);
CREATE INDEX topics_by_age ON topics (host_acted);
CREATE INDEX topics_by_host ON topics (host);

CREATE TABLE answers (
    topic  TEXT NOT NULL,
    player TEXT NOT NULL,
    tries  BIGINT NOT NULL,
    solved BOOLEAN NOT NULL,
    PRIMARY KEY (topic, player)
);
CREATE INDEX answers_by_player ON answers (player);

-- Running totals, so that stats and the leaderboard never count games.
CREATE TABLE members (
    player       TEXT NOT NULL,
    guild        TEXT NOT NULL,
    easy_won     BIGINT NOT NULL DEFAULT 0,
    easy_lost    BIGINT NOT NULL DEFAULT 0,
    medium_won   BIGINT NOT NULL DEFAULT 0,
    medium_lost  BIGINT NOT NULL DEFAULT 0,
    perfect_won  BIGINT NOT NULL DEFAULT 0,
    perfect_lost BIGINT NOT NULL DEFAULT 0,
    people_won   BIGINT NOT NULL DEFAULT 0,
    people_lost  BIGINT NOT NULL DEFAULT 0,
    puzzles      BIGINT NOT NULL DEFAULT 0,
    mastered     BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, guild)
);
CREATE INDEX members_by_rank ON members (guild, mastered DESC, people_won DESC, player);

-- What counts once only: a variant mastered, or a day's puzzle solved.
CREATE TABLE feats (
    player TEXT NOT NULL,
    guild  TEXT NOT NULL,
    kind   TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, guild, kind, name)
);

CREATE TABLE receipts (
    id      TEXT PRIMARY KEY,
    created BIGINT NOT NULL
);
CREATE INDEX receipts_by_age ON receipts (created);

CREATE TABLE identifies (created BIGINT NOT NULL);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
