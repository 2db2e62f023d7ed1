// Package wire is Discord's JSON: it reads interactions into requests, and
// writes messages, forms and the command's description. It opens no connection.
package wire

import (
	"errors"
	"io"
	"math/big"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var tolerant = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Read reads Discord's JSON. Every tap carries its whole message, which
// encoding/json would spend a quarter of a turn's CPU on skipping.
func Read[T any](from io.Reader, into *T) error { return json.UnmarshalRead(from, into, tolerant) }

func unmarshal[T any](data []byte, into *T) error { return json.Unmarshal(data, into, tolerant) }

// Mismatch is a field that Discord sent with an unexpected type, or left out. It holds no value.
type Mismatch struct {
	Path string
	Type string // the JSON type that was found, or "missing"
}

// field is a JSON value that may have any type. Discord changes types without
// notice, so one wrong field must not stop the others from being read.
type field[T any] struct {
	value     T
	present   bool   // and not null
	wrongType string // set if it could not be read as a T
}

func (f *field[T]) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	kind, depth := in.PeekKind(), in.StackDepth()
	if kind == 'n' {
		*f = field[T]{}
		return in.SkipValue()
	}
	*f = field[T]{present: true}
	err := json.UnmarshalDecode(in, &f.value)
	if _, wrongType := errors.AsType[*json.SemanticError](err); !wrongType {
		return err
	}
	*f = field[T]{present: true, wrongType: jsonType(kind)}
	for in.StackDepth() > depth { // the rest of an object or an array
		if _, err := in.ReadToken(); err != nil {
			return err
		}
	}
	return nil
}

// optional reads a field that the bot can do without.
func (f field[T]) optional(in *Interaction, path string) T {
	if f.wrongType != "" {
		in.Mismatches = append(in.Mismatches, Mismatch{path, f.wrongType})
	}
	return f.value
}

// needed reads a field that may be absent, but must not be misread.
func (f field[T]) needed(in *Interaction, path string) T {
	in.Unreadable = in.Unreadable || f.wrongType != ""
	return f.optional(in, path)
}

// require marks the interaction unreadable if it lacks a value.
func (in *Interaction) require(path, value string) {
	if value == "" {
		in.Unreadable = true
		in.Mismatches = append(in.Mismatches, Mismatch{path, "missing"})
	}
}

func jsonType(kind jsontext.Kind) string {
	switch kind {
	case '{':
		return "object"
	case '[':
		return "array"
	case '"':
		return "string"
	case 't', 'f':
		return "boolean"
	}
	return "number"
}

var errWrongType = errors.New("wrong type")

// scalar is a JSON string, number or boolean, as text.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch jsonType(jsontext.Value(data).Kind()) {
	case "string":
		return unmarshal(data, (*string)(s))
	case "object", "array":
		return errWrongType
	}
	*s = scalar(data)
	return nil
}

// snowflake is an id. Discord documents a string, and has been seen to send a number.
type snowflake string

func (s *snowflake) UnmarshalJSON(data []byte) error {
	if isDigits(string(data)) {
		*s = snowflake(data)
		return nil
	}
	return unmarshal(data, (*string)(s))
}

// permissions are the low 64 bits of a decimal string, which Discord may let grow past that.
type permissions uint64

func (p *permissions) UnmarshalJSON(data []byte) error {
	var text string
	if unmarshal(data, &text) != nil || !isDigits(text) {
		return errWrongType
	}
	all, _ := new(big.Int).SetString(text, 10) // digits always parse
	*p = permissions(all.And(all, new(big.Int).SetUint64(1<<64-1)).Uint64())
	return nil
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
