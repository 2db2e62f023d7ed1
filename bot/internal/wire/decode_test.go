package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nimbot/commands/chat"
	"nimbot/internal/testkit/discordtest"

	"github.com/google/go-cmp/cmp"
)

// scrubbed is the nth id of a capture.
func scrubbed(n int) string { return strconv.Itoa(1500000000000000001 + n*4194304000) }

// describe puts all that was read on one line, with the captures' ids as #1, #2 and so on.
func describe(in Interaction) string {
	r := in.Request
	words := []string{map[chat.Action]string{
		chat.Slash: "slash", chat.Tap: "tap", chat.Submit: "submit", chat.Autocomplete: "complete",
	}[r.Action], r.Name, r.Locale}
	for _, f := range [][2]string{
		{"user", r.User}, {"guild", r.Guild}, {"channel", r.Channel}, {"message", in.Message},
		{"command", r.Command}, {"id", r.CommandID}, {"control", r.Control}, {"value", r.Value},
	} {
		if f[1] != "" {
			words = append(words, f[0]+"="+f[1])
		}
	}
	for _, o := range r.Options {
		words = append(words, o.Name+":"+o.Value+map[bool]string{true: "(bot)"}[o.IsBot])
	}
	flags := map[string]bool{
		"moderator": r.Moderator, "manager": r.Manager, "visiting": r.Visiting, "forced-private": r.ForcedPrivate,
		"on-private": r.OnPrivate, "account-alone": in.UserInstallOnly, "unreadable": in.Unreadable,
	}
	maps.DeleteFunc(flags, func(_ string, set bool) bool { return !set })
	line := strings.Join(append(words, slices.Sorted(maps.Keys(flags))...), " ")
	for n := range 20 {
		line = strings.ReplaceAll(line, scrubbed(n), "#"+strconv.Itoa(n))
	}
	return line
}

var captured = map[string]string{
	"button-botdm-01": "tap username-1 en-GB user=#1 channel=#5 message=#4 control=custom-id-1",
	"button-server-ephemeral-01": "tap global-name-1 pt-BR user=#2 guild=#6 channel=#9 message=#7 " +
		"control=custom-id-1 manager moderator on-private",
	"button-thread-01": "tap global-name-1 en-US user=#5 guild=#2 channel=#3 message=#4 " +
		"control=custom-id-1 manager moderator",
	"select-botdm-01": "tap username-1 en-US user=#4 channel=#3 message=#5 control=custom-id-1 value=values-1",
	"complete-server-focused-empty-01": "complete username-1 en-GB user=#11 guild=#2 channel=#3 " +
		"command=name-3 id=#6 name-4:value-1 name-5:value-2 name-6: manager moderator",
	"modal-label-from-command-01": "submit global-name-1 en-GB user=#1 guild=#6 channel=#7 " +
		"control=custom-id-1 value=value-1",
	"modal-label-from-message-01": "submit global-name-1 en-GB user=#5 guild=#4 channel=#2 message=#1 " +
		"control=custom-id-2 value=value-1",
	"modal-row-from-message-01": "submit username-1 en-US user=#5 guild=#3 channel=#4 message=#9 " +
		"control=custom-id-1 value=value-1 manager moderator",
	"modal-row-from-message-botdm-01": "submit username-1 en-US user=#4 channel=#3 message=#5 " +
		"control=custom-id-1 value=value-1",
	"slash-server-group-all-options-01": "slash username-1 en-US user=#16 guild=#14 channel=#15 " +
		"command=name-6 name-7 id=#3 name-8:value-1 name-9:10 name-10:true name-11:#4 name-12:#9 name-13:#7 " +
		"name-14:#8 name-15:123.456 name-16:#11 name-17:#13 manager moderator",
	"slash-server-string-01": "slash username-1 en-US user=#1 guild=#4 channel=#6 name-1:value-1 manager moderator",
	"slash-server-subcommand-01": "slash global-name-1 en-US user=#8 guild=#2 channel=#3 " +
		"command=name-3 id=#6 name-4:value-1 manager moderator",
	"slash-server-user-option-bot-01": "slash global-name-1 en-GB user=#1 guild=#4 channel=#8 " +
		"name-1:#5(bot) name-2:value-1 manager moderator",
	"slash-userinstall-foreign-server-01": "slash nick-1 en-US user=#2 guild=#3 channel=#4 " +
		"account-alone manager moderator visiting",
	"slash-userinstall-friend-dm-01": "slash global-name-1 en-US user=#2 channel=#3 account-alone visiting",

	"button-fragment-01":           "tap ada fr user=2 channel=3 message=4 control=custom-id-1",
	"select-fragment-01":           "tap ada fr user=2 channel=3 message=4 control=custom-id-1 value=values-1",
	"modal-label-text-fragment-01": "submit ada fr user=2 channel=3 message=4 control=custom-id-1 value=value-1",
	"complete-fragment-01":         "complete ada fr user=2 channel=3 value=value-1 name-2:value-1",
}

// whole gives a fragment from Discord's docs the fields that it leaves out.
func whole(c discordtest.Capture) []byte {
	if !strings.Contains(c.Name, "fragment") {
		return c.JSON
	}
	const rest = `{"id":"1","token":"t","locale":"fr","user":{"id":"2","username":"ada"},"channel_id":"3",` +
		`"message":{"id":"4"},`
	return bytes.Replace(c.JSON, []byte("{"), []byte(rest), 1)
}

func TestCapturedInteractions(t *testing.T) {
	for _, c := range discordtest.Captures(t, discordtest.InteractionCaptures...) {
		in, err := Decode(whole(c))
		if err != nil || in.Unreadable || in.Mismatches != nil {
			t.Errorf("%s: error %v, mismatches %v", c.Name, err, in.Mismatches)
		}
		if want, known := captured[c.Name]; known && describe(in) != want {
			t.Errorf("%s:\n got %s\nwant %s", c.Name, describe(in), want)
		}
	}
	for _, c := range discordtest.Captures(t, "ping-") {
		if in, err := Decode(c.JSON); err != nil || !in.Ping {
			t.Errorf("%s: got %+v, %v", c.Name, in, err)
		}
	}
}

const (
	sampleMember = `"id":"1","token":"t","locale":"fr","guild_id":"5","guild":{"id":"5"},"channel_id":"3",` +
		`"channel":{"id":"3"},"context":0,"authorizing_integration_owners":{"0":"5","1":"6"},` +
		`"member":{"nick":"Ada","permissions":"8192","user":{"id":"2","username":"ada","global_name":null}}`
	sampleTap = `{"type":3,` + sampleMember + `,"message":{"id":"4","flags":64},` +
		`"data":{"id":2,"custom_id":"c","values":["v"]}}`
	sampleSlash = `{"type":2,` + sampleMember + `,"data":{"id":"7","options":[{"name":"start","type":1,` +
		`"options":[{"name":"opponent","type":6,"value":"8"}]}],"resolved":{"users":{"8":{"bot":true}}}}}`
)

// neededPaths are the fields whose value the bot acts on.
var neededPaths = strings.Fields(`type id token user user.id member member.user member.user.id member.permissions
	message message.id message.flags data data.custom_id guild_id channel_id`)

func isNeeded(path string) bool {
	inInput := func(prefix string) bool { return strings.HasPrefix(path, prefix) }
	last := path[strings.LastIndex(path, ".")+1:]
	_, notIndex := strconv.Atoi(last)
	read := notIndex == nil || slices.Contains(strings.Fields("name value values options component components"), last)
	return slices.Contains(neededPaths, path) ||
		read && slices.ContainsFunc([]string{"data.options", "data.values", "data.components"}, inInput)
}

// eachField calls visit with the path of every field in a JSON value, and a way to replace it.
func eachField(path string, value any, visit func(path string, original any, set func(any))) {
	field := func(key string, inner any, set func(any)) {
		inside := strings.TrimPrefix(path+"."+key, ".")
		visit(inside, inner, set)
		set(inner)
		eachField(inside, inner, visit)
	}
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			field(key, inner, func(v any) { value[key] = v })
		}
	case []any:
		for i, inner := range value {
			field(strconv.Itoa(i), inner, func(v any) { value[i] = v })
		}
	}
}

var everyType = []any{"secret", json.Number("1.5"), true, map[string]any{"k": "secret"}, []any{"secret"}}

func checkEveryType(t *testing.T, name string, payload []byte) {
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(payload))
	decoder.UseNumber()
	if err := decoder.Decode(&tree); err != nil {
		t.Fatal(err)
	}
	before, _ := Decode(payload)
	eachField("", tree, func(path string, original any, set func(any)) {
		for _, other := range everyType {
			if fmt.Sprintf("%T", other) == fmt.Sprintf("%T", original) {
				continue
			}
			set(other)
			data, _ := json.Marshal(tree)
			in, err := Decode(data)
			was, is := before.Request, in.Request
			switch {
			case err != nil && path != "id" && path != "token":
				t.Errorf("%s with a %T at %s can't be answered: %v", name, other, path, err)
			case in.Unreadable && !isNeeded(path):
				t.Errorf("%s with a %T at %s is refused: %v", name, other, path, in.Mismatches)
			case is.Moderator && !was.Moderator || is.Manager && !was.Manager:
				t.Errorf("%s with a %T at %s gains a permission", name, other, path)
			case strings.Contains(fmt.Sprint(in.Mismatches, err), "secret"):
				t.Errorf("%s with a %T at %s reports the value", name, other, path)
			case err == nil && !in.Unreadable && (is.Guild != was.Guild && original != nil || is.User != was.User ||
				is.Channel != was.Channel || is.OnPrivate != was.OnPrivate || is.Control != was.Control):
				t.Errorf("%s with a %T at %s is misread: %s", name, other, path, describe(in))
			}
		}
	})
}

func TestAFieldOfAnyTypeIsSurvived(t *testing.T) {
	checkEveryType(t, "a tap", []byte(sampleTap))
	checkEveryType(t, "a command", []byte(sampleSlash))
	for _, c := range discordtest.Captures(t, "select-botdm", "complete-server", "modal-label-from-command") {
		checkEveryType(t, c.Name, whole(c))
	}
}

func TestPermissions(t *testing.T) {
	for text, want := range map[string]string{
		`"8192"`:                 "moderator",
		`"8"`:                    "manager moderator",
		`"18446744073709551616"`: "", // one bit past 64
		`"18446744073709551648"`: "manager",
		`null`:                   "",
		`8192`:                   "unreadable",
		`"-1"`:                   "unreadable",
	} {
		in, _ := Decode([]byte(strings.Replace(sampleSlash, `"8192"`, text, 1)))
		if _, got, _ := strings.Cut(describe(in), "(bot)"); strings.TrimSpace(got) != want {
			t.Errorf("%s grants %q, want %q", text, got, want)
		}
	}
}

func TestEveryMismatchIsNamed(t *testing.T) {
	odd := strings.NewReplacer(`"Ada"`, `7`, `"fr"`, `["fr"]`, `"channel":{"id":"3"}`, `"channel":true`)
	in, err := Decode([]byte(odd.Replace(sampleTap)))
	want := []Mismatch{{"locale", "array"}, {"channel", "boolean"}, {"member.nick", "number"}}
	if diff := cmp.Diff(want, in.Mismatches); diff != "" || err != nil || in.Unreadable {
		t.Errorf("error %v, %s, mismatches (-want +got):\n%s", err, describe(in), diff)
	}
}

func TestCapturedResponses(t *testing.T) {
	want := map[string]string{
		"rest-callback-with-response-01": scrubbed(2), "rest-message-standing-in-for-patch-01": scrubbed(4),
	}
	for _, c := range discordtest.Captures(t, "rest-callback", "rest-message") {
		if id := MessageID(c.JSON); id == "" || want[c.Name] != "" && id != want[c.Name] {
			t.Errorf("%s: got message %q", c.Name, id)
		}
	}
	for _, c := range discordtest.Captures(t, "rest-commands-list-01") {
		var all []json.RawMessage
		if err := json.Unmarshal(c.JSON, &all); err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]string{"name-1": scrubbed(1), "name-10": scrubbed(4), "nim": ""} {
			command := NewCommand(chat.Spec{Name: name, Description: "description-1"})
			if id, same := command.FindIn(all); id != want || same {
				t.Errorf("%s: got %q, %v", name, id, same)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{sampleTap, sampleSlash, `{"id":"1","token":"t","type":99}`, `{"type":3}`, `null`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		in, err := Decode([]byte(data))
		if req := in.Request; err == nil && !in.Ping && !in.Unreadable && (req.User == "" || req.Action == 0) {
			t.Errorf("accepted %+v", req)
		}
	})
}
