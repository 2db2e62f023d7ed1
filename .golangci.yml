version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, lll, misspell, modernize, nilerr, revive, rowserrcheck, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
  settings:
    lll: {line-length: 120, tab-width: 4}
    misspell:
      locale: UK
      mode: restricted
    # Imports run one way: main → commands → sessions, render → engine. Of commands,
    # the front ends bot and web import only chat, and terminal none.
    depguard:
      rules:
        discordgo:
          files: ["!**/bot/**"]
          deny: [{pkg: github.com/bwmarrin/discordgo, desc: only bot speaks to Discord}]
        engine:
          list-mode: strict
          files: ["**/engine/**", "!$test"]
          allow: [$gostd, github.com/maypok86/otter/v2, golang.org/x/text/unicode/norm, nimbot/engine, nimbot/internal/phrase]
        # Within the engine: deal → variants → heapgame → proof → engine → diagram → move → internal.
        # Each imports the next, so Go itself refuses an import the other way. These rules close what is left.
        engine-internal:
          list-mode: lax
          files: ["**/engine/internal/**", "!**/enginetest/**", "!$test"]
          allow: [nimbot/engine/internal/, nimbot/engine/move]
          deny: [{pkg: nimbot/engine, desc: knows nothing of rules or variants}]
        engine-heap-rules:
          list-mode: lax
          files: ["**/engine/*.go", "**/engine/{deal,diagram,move,proof}/*.go", "!$test"]
          deny: [{pkg: nimbot/engine/internal/grundy, desc: only heapgame and variants know the heap rules}]
        engine-tests:
          list-mode: lax
          files: ["**/engine/**", "!**/enginetest/**", "!$test"]
          deny: [{pkg: nimbot/engine/internal/enginetest, desc: is for tests}]
        phrase:
          list-mode: strict
          files: ["**/internal/phrase/*.go"]
          allow: [$gostd]
        plumbing:
          list-mode: lax
          files: ["**/internal/{calendar,config,locale,sqldb}/*.go", "**/render/sprite/*.go", "!$test"]
          allow: [nimbot/internal/phrase]
          deny: [{pkg: nimbot/, desc: may import only phrase}]
        testkit:
          list-mode: lax
          files: ["!**/internal/testkit/**", "!**/tools/load/**", "!$test"]
          deny: [{pkg: nimbot/internal/testkit, desc: is for tests}]
        sessions-and-render:
          list-mode: lax
          files: ["**/sessions/*.go", "**/render/*.go", "!$test"]
          allow: [nimbot/engine, nimbot/internal/calendar, nimbot/internal/phrase, nimbot/render/sprite, nimbot/sessions/internal/sqldb]
          deny: [{pkg: nimbot/, desc: may import only engine}]
        terminal:
          list-mode: lax
          files: ["**/terminal/*.go", "!$test"]
          allow: [nimbot/engine, nimbot/internal/phrase, nimbot/render]
          deny: [{pkg: nimbot/, desc: may import only render and engine}]
        commands:
          list-mode: lax
          files: ["**/commands/**", "!$test"]
          allow: [nimbot/commands/, nimbot/engine, nimbot/internal/calendar, nimbot/internal/locale, nimbot/internal/phrase, nimbot/render, nimbot/sessions]
          deny: [{pkg: nimbot/, desc: "may import only sessions, render and engine"}]
        # Within commands: the root → assign, race, puzzle, learn → quiz → explain → game → call → ui → chat.
        # The course's lessons and a member's progress in it stand beside ui.
        commands-chat:
          list-mode: strict
          files: ["**/commands/chat/*.go", "!$test"]
          allow: [$gostd, nimbot/internal/phrase]
        commands-ui:
          list-mode: lax
          files: ["**/commands/ui/*.go", "**/commands/learn/lessons/*.go", "!$test"]
          allow: [nimbot/commands/chat]
          deny: [{pkg: nimbot/commands, desc: may import only chat}, {pkg: nimbot/sessions, desc: a screen stores nothing}]
        commands-call:
          list-mode: lax
          files: ["**/commands/call/*.go", "**/commands/learn/progress/*.go", "!$test"]
          allow: [nimbot/commands/chat, nimbot/commands/learn/lessons, nimbot/commands/ui]
          deny: [{pkg: nimbot/commands, desc: may import no command}]
        commands-game:
          list-mode: lax
          files: ["**/commands/game/*.go", "!$test"]
          allow: [nimbot/commands/call, nimbot/commands/chat, nimbot/commands/learn/progress, nimbot/commands/ui]
          deny: [{pkg: nimbot/commands, desc: may import no other command}]
        commands-explain:
          list-mode: lax
          files: ["**/commands/explain/*.go", "!$test"]
          allow: [nimbot/commands/call, nimbot/commands/chat, nimbot/commands/game, nimbot/commands/ui]
          deny: [{pkg: nimbot/commands, desc: may import no other command but game}]
        commands-learn:
          list-mode: lax
          files: ["**/commands/learn/*.go", "!$test"]
          allow: [nimbot/commands/call, nimbot/commands/chat, nimbot/commands/explain, nimbot/commands/learn/, nimbot/commands/ui]
          deny: [{pkg: nimbot/commands, desc: may import no other command but explain}]
        commands-questions:
          list-mode: lax
          files: ["**/commands/{assign,puzzle,quiz,race}/*.go", "!$test"]
          allow: [nimbot/commands/call, nimbot/commands/chat, nimbot/commands/explain, nimbot/commands/quiz, nimbot/commands/ui]
          deny: [{pkg: nimbot/commands, desc: may import no other command but explain}]
        bot:
          list-mode: lax
          files: ["**/bot/**", "!$test"]
          allow: [nimbot/bot/internal/wire, nimbot/commands/chat, nimbot/internal/locale, nimbot/internal/phrase]
          deny: [{pkg: nimbot/, desc: may import only commands/chat}]
        web:
          list-mode: lax
          files: ["**/web/*.go", "!$test"]
          allow: [nimbot/commands/chat, nimbot/internal/locale, nimbot/internal/phrase]
          deny: [{pkg: nimbot/, desc: may import only commands/chat}]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
