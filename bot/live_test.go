package bot

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"nimbot/commands/chat"

	"nimbot/internal/testkit/discordtest"
)

func about(subject string, m *chat.Message) *chat.Message {
	m.Subject = subject
	return m
}

// script is a running bot that gives each reply as it is told to.
type script struct {
	*fixture
	replies chan chat.Reply
}

func newScript(t *testing.T) script {
	replies := make(chan chat.Reply, 1)
	f := prepare(t, func(context.Context, chat.Request) (chat.Reply, error) { return <-replies, nil })
	return script{f.listen().start(), replies}
}

// run has the member run a command, and waits until all of the reply is out.
func (s script) run(reply chat.Reply) discordtest.Message {
	s.Helper()
	return s.act(reply, func() (discordtest.Answer, error) { return s.member.Run("start") })
}

func (s script) tap(m discordtest.Message, reply chat.Reply) {
	s.Helper()
	s.act(reply, func() (discordtest.Answer, error) { return s.member.Tap(m, "Hint") })
}

func (s script) act(reply chat.Reply, action func() (discordtest.Answer, error)) discordtest.Message {
	s.Helper()
	before := s.metric(finishedSeries)
	s.replies <- reply
	answer := s.must(action())
	s.eventually("the end of the reply", func() bool { return s.metric(finishedSeries) > before })
	return answer.Message
}

func building(m *chat.Message) chat.Builder {
	return func(context.Context) (chat.Message, error) { return *m, nil }
}

func gameChanged(m *chat.Message) []chat.Change {
	return []chat.Change{{Subject: "game", Latest: building(m)}}
}

func changingGame(m *chat.Message) chat.Reply {
	return chat.Reply{Post: about("game", board("newest")), Changed: gameChanged(m)}
}

// sees waits until the member's channel shows these texts.
func (f *fixture) sees(want string) {
	f.Helper()
	f.eventually(want, func() bool { return texts(f.member.Sees()) == want })
}

func TestChangeRewritesEarlierMessagesOfItsSubject(t *testing.T) {
	s := newScript(t)
	s.run(chat.Reply{Post: about("game", board("posted"))})
	s.run(chat.Reply{
		Post: about("other", board("other")),
		Then: []chat.Message{*about("game", board("follow-up"))},
	})
	changed := s.run(chat.Reply{Post: about("game", board("soon something else"))})
	s.tap(changed, chat.Reply{Update: board("something else")})
	s.run(changingGame(board("old")))
	s.stop()
	equal(t, "messages", texts(s.member.Sees()), "old, other, old, something else, newest")
}

func TestUpdatesKeepTheirOrderBehindASlowEdit(t *testing.T) {
	s := newScript(t)
	m := s.run(chat.Reply{Post: about("game", board("posted"))})
	s.discord.Inject(discordtest.Fault{Route: discordtest.Edit, Lag: 2 * time.Second})
	s.run(changingGame(board("edited")))
	s.eventually("the edit", func() bool { return s.discord.Stats().Faulted == 1 })

	// The first tap waits long enough to be deferred, and the second does not.
	var taps sync.WaitGroup
	for _, text := range []string{"first", "second"} {
		s.replies <- chat.Reply{Update: about("game", board(text))}
		taps.Go(func() {
			if _, err := s.member.Tap(m, "Hint"); err != nil {
				t.Error(err)
			}
		})
		time.Sleep(time.Second)
	}
	taps.Wait()
	s.stop()
	equal(t, "messages", texts(s.member.Sees()), "second, newest")
}

func TestChangeUsesTheNewestToken(t *testing.T) {
	s := newScript(t)
	first := s.run(chat.Reply{Post: about("game", board("first"))})
	s.discord.Advance(10 * time.Minute)
	s.tap(first, chat.Reply{Update: about("game", board("second"))})
	s.discord.Advance(10 * time.Minute)
	s.run(changingGame(board("old")))
	s.sees("old, newest")

	s.discord.Advance(tokenLife - tokenMargin)
	s.run(changingGame(board("too late")))
	s.stop()
	equal(t, "in the tokens' last seconds", texts(s.member.Sees()), "old, newest, newest")
}

func TestATapRevivesAMessageWhoseTokenHasExpired(t *testing.T) {
	s := newScript(t)
	first := s.run(chat.Reply{Post: about("game", board("first"))})
	s.discord.Advance(2 * tokenLife)
	s.run(changingGame(board("missed")))
	s.tap(first, chat.Reply{Update: about("game", board("unused")), Rebuild: building(board("rebuilt"))})
	s.sees("rebuilt, newest")
	s.run(changingGame(board("live")))
	s.sees("live, live, newest")
}

func TestATokenThatDiscordRefusesIsNotUsedAgain(t *testing.T) {
	s := newScript(t)
	s.run(chat.Reply{Post: about("game", board("first"))})
	s.discord.Inject(discordtest.Fault{Route: discordtest.Edit, Status: 401, Times: 9})
	for range 3 {
		s.run(chat.Reply{Post: board("other"), Changed: gameChanged(board("new"))})
		s.eventually("the refusal", func() bool { return s.discord.Stats().Faulted > 0 })
	}
	s.stop()
	equal(t, "refused edits", s.discord.Stats().Faulted, 1)
}

func TestTheRefusalOfAnOldTokenSparesANewerOne(t *testing.T) {
	l := newLiveMessages(Options{}, nil, nil)
	old, renewed := editAccess{path: "old"}, editAccess{path: "renewed"}
	l.record("card", "race", old)
	card := l.message("card")
	l.record("card", "race", renewed)
	l.dropAccess(card, old)
	equal(t, "live messages", len(l.bySubject["race"]), 1)
	l.dropAccess(card, renewed)
	equal(t, "live messages", len(l.bySubject["race"]), 0)
}

func TestPrivateChangeReachesOnlyItsMember(t *testing.T) {
	s := newScript(t)
	other := s.member
	s.run(chat.Reply{Post: about("game", private("theirs"))})
	s.member = other.Channel.Member()
	s.run(chat.Reply{Post: about("game", board("public"))})
	s.run(chat.Reply{Post: about("game", private("mine"))})
	s.run(changingGame(private("secret")))
	s.stop()
	equal(t, "the member sees", texts(s.member.Sees()), "public, secret, newest")
	equal(t, "another sees", texts(other.Sees()), "theirs, public, newest")
}

func TestChangeOfADeletedMessageIsNoError(t *testing.T) {
	s := newScript(t)
	s.discord.Delete(s.run(chat.Reply{Post: about("game", board("deleted"))}))
	s.run(changingGame(board("old")))
	s.stop()
	equal(t, "messages", texts(s.member.Sees()), "newest")
	equal(t, "errors", s.logged("ERROR")+s.logged("WARN"), 0)
}

func TestLiveMessagesAreBounded(t *testing.T) {
	l := newLiveMessages(Options{}, nil, nil)
	for i := range 2 * maxLive {
		id := strconv.Itoa(i)
		l.record(id, id, editAccess{})
		l.record("copy"+id, "popular", editAccess{})
	}
	equal(t, "messages", l.byID.Len() <= maxLive, true)
	equal(t, "subjects", len(l.bySubject), l.byID.Len()-maxPerSubject+1)
	equal(t, "messages of one subject", len(l.bySubject["popular"]), maxPerSubject)
}

func TestMessageIDIsReadFromEitherField(t *testing.T) {
	f := prepareOn(t, discordtest.Options{NoResponseMessageID: true})
	f.handler = always(changingGame(board("old")))
	f.must(f.listen().start().member.Run("start"))
	f.eventually("the end of the reply", func() bool { return f.metric(finishedSeries) == 1 })
	f.must(f.member.Run("start"))
	f.sees("old, newest")
}

func TestChangeLosesARefusedPictureAndKeepsItsText(t *testing.T) {
	s := newScript(t)
	s.run(chat.Reply{Post: about("game", board("first"))})
	s.discord.Inject(discordtest.Fault{Route: discordtest.Edit, Status: 500, OnlyFiles: true, Times: 99})
	s.run(changingGame(board("old")))
	s.sees("old\n-# " + noPicture.String() + ", newest")
}

func TestPrivateRebuildStaysOffAPublicMessage(t *testing.T) {
	s := newScript(t)
	s.tap(s.board(), chat.Reply{
		Update: about("game", board("second")), Rebuild: building(private("secret")),
		Then: []chat.Message{*private("mine")},
	})
	s.stop()
	equal(t, "a bystander sees", texts(s.member.Channel.Member().Sees()), "first")
}

func TestPanicInABuilderIsOneLogLine(t *testing.T) {
	s := newScript(t)
	s.run(chat.Reply{Post: about("game", board("first"))})
	s.run(changingGame(nil))
	s.eventually("the log", func() bool { return s.logged("panic: ") == 1 })
	equal(t, "the next command", s.board().Text, "first")
}

func TestFollowUpsKeepToTheTokensBucket(t *testing.T) {
	s := newScript(t)
	s.run(chat.Reply{Post: board("new"), Then: slices.Repeat([]chat.Message{{Text: "more"}}, 7)})
	equal(t, "messages", len(s.member.Sees()), 1+7)
	equal(t, "429s", s.discord.Stats().RateLimited, 0)
}

// poll is a bot that counts votes on a shared board. A tap on the board closes
// the round if the member is a moderator, and otherwise opens a private ballot.
type poll struct {
	*fixture
	shared discordtest.Message
	state  atomic.Int64 // 100 for each round, and 1 for each of its votes
}

func newPoll(t *testing.T, latency time.Duration) *poll {
	p := &poll{fixture: prepareOn(t, discordtest.Options{Latency: latency})}
	show := func(state int64) *chat.Message { return about("poll", board(strconv.FormatInt(state, 10))) }
	latest := func(ctx context.Context) (chat.Message, error) { return *show(p.state.Load()), ctx.Err() }
	p.handler = func(_ context.Context, req chat.Request) (chat.Reply, error) {
		ballot := board("ballot")
		ballot.Private = true
		switch {
		case req.Action == chat.Slash:
			return chat.Reply{Post: show(0)}, nil
		case req.Moderator:
			p.state.Store(100)
			return chat.Reply{Update: show(100)}, nil
		case req.OnPrivate:
			p.state.Add(1)
			return chat.Reply{Update: private("voted"), Changed: []chat.Change{{Subject: "poll", Latest: latest}}}, nil
		}
		return chat.Reply{Update: show(p.state.Load()), Rebuild: latest, Then: []chat.Message{*ballot}}, nil
	}
	p.shared = p.must(p.listen().start().member.Run("start")).Message
	p.eventually("the end of the reply", func() bool { return p.metric(finishedSeries) == 1 })
	return p
}

func (p *poll) vote() {
	voter := p.member.Channel.Member()
	opened, err := voter.Tap(p.shared, "Hint")
	ballot := opened.Message
	if err == nil && !ballot.Private {
		ballot, err = opened.FollowUp()
	}
	if err == nil {
		_, err = voter.Tap(ballot, "Hint")
	}
	if err != nil {
		p.Error(err)
	}
}

func (p *poll) voteEvery(interval time.Duration, voters int) {
	var votes sync.WaitGroup
	for range voters {
		votes.Go(p.vote)
		time.Sleep(interval)
	}
	votes.Wait()
}

// endsAt stops the bot, which finishes its edits, and checks that the board only ever moved forward to a state.
func (p *poll) endsAt(want int) {
	p.Helper()
	p.stop()
	var states []int
	for _, text := range p.discord.History(p.shared) {
		state, _ := strconv.Atoi(text)
		states = append(states, state)
	}
	if !slices.IsSorted(states) || states[len(states)-1] != want {
		p.Errorf("the board showed %v, which should rise to %d", states, want)
	}
	equal(p, "429s", p.discord.Stats().RateLimited, 0)
}

func TestAClassVotesWithinTheRateLimit(t *testing.T) {
	p := newPoll(t, 100*time.Millisecond)
	p.voteEvery(4*time.Second/25, 25)
	voted := time.Now()
	p.endsAt(25)
	equal(t, "the count is right within 3 s", time.Since(voted) < 3*time.Second, true)
	if edits := p.discord.Stats().Edits; edits > 12 {
		t.Errorf("%d edits", edits)
	}
}

func TestTheBoardNeverReturnsToAClosedRound(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]discordtest.Fault{
		"slow edits":   {Route: discordtest.Edit, Lag: 700 * time.Millisecond, Times: 3},
		"a rate limit": {Route: discordtest.Edit, Status: 429, RetryAfter: time.Second},
		"an outage":    {Route: discordtest.Edit, Status: 503, Times: 2},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPoll(t, 20*time.Millisecond)
			p.discord.Inject(fault)
			p.voteEvery(10*time.Millisecond, 25)
			p.member.Moderator = true
			equal(t, "the new round", p.must(p.member.Tap(p.shared, "Hint")).Text, "100")
			p.vote()
			p.endsAt(101)
		})
	}
}

func TestARetryIsBuiltAgain(t *testing.T) {
	p := newPoll(t, 0)
	p.discord.Inject(discordtest.Fault{Route: discordtest.Edit, Status: 429, RetryAfter: 500 * time.Millisecond})
	p.must(p.member.Tap(p.shared, "Hint"))
	p.eventually("the refusal", func() bool { return p.discord.Stats().Faulted == 1 })
	p.state.Store(7)
	p.endsAt(7)
}
