-- Every run that has been entered. No address and no time is kept.
CREATE TABLE runs (
    -- Never reused, so that a link to a removed run cannot come to show another.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL,
    player BLOB NOT NULL,
    name TEXT NOT NULL,
    country TEXT,
    wave INTEGER NOT NULL,
    xp INTEGER NOT NULL,
    -- The campaign's handicap, and whether it was won.
    handicap INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    fingerprint BLOB NOT NULL UNIQUE,
    replay TEXT NOT NULL,
    -- Lower is better, so that one ascending index orders a board and breaks its ties by age.
    -- The top half is the tier: any win by its handicap, then the wave. The bottom half is the XP.
    sort_key INTEGER NOT NULL AS (~((won * (1 + handicap) << 48) + (wave << 32) + xp))
) STRICT;
CREATE INDEX runs_by_player ON runs (player);

-- Each player's best run on each board.
CREATE TABLE standings (
    board TEXT NOT NULL,
    sort_key INTEGER NOT NULL,
    run INTEGER NOT NULL,
    player BLOB NOT NULL,
    country TEXT,
    PRIMARY KEY (board, sort_key, run)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX standings_by_player ON standings (player, board);
CREATE INDEX standings_by_country ON standings (board, country, sort_key, run);

-- How many standings share each tier (shift 32) and each score (shift 0). A rank is the sum of the
-- better tiers and of the better scores in its own, so finding one does not count the players.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    shift INTEGER NOT NULL,
    prefix INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (board, shift, prefix)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER run_entered AFTER INSERT ON runs BEGIN
    DELETE FROM standings WHERE player = NEW.player AND board = NEW.board AND sort_key > NEW.sort_key;
    INSERT INTO standings VALUES (NEW.board, NEW.sort_key, NEW.id, NEW.player, NEW.country)
        ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
    DELETE FROM standings WHERE board = OLD.board AND sort_key = OLD.sort_key AND run = OLD.id;
END;

CREATE TRIGGER standing_entered AFTER INSERT ON standings BEGIN
    INSERT INTO tallies VALUES (NEW.board, 0, NEW.sort_key, 1), (NEW.board, 32, NEW.sort_key >> 32, 1)
        ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
    UPDATE tallies SET count = count - 1 WHERE board = OLD.board AND shift = 0 AND prefix = OLD.sort_key;
    UPDATE tallies SET count = count - 1 WHERE board = OLD.board AND shift = 32 AND prefix = OLD.sort_key >> 32;
END;
