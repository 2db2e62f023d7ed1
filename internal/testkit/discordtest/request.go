package discordtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
)

// request is an HTTP request with its body read.
type request struct {
	*http.Request
	response http.Header
	json     []byte
	files    []upload
}

type upload struct {
	id, name string // files[id]
	data     []byte
}

// errCutShort is no violation: a bot can be killed in the middle of a request.
var errCutShort = errors.New("the request was cut short")

func readRequest(r *http.Request) (request, error) {
	req := request{Request: r}
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	var err error
	if kind == "multipart/form-data" {
		err = req.readParts(multipart.NewReader(r.Body, params["boundary"]))
	} else {
		req.json, err = io.ReadAll(r.Body)
	}
	switch {
	case err != nil && (errors.Is(err, io.ErrUnexpectedEOF) || r.Context().Err() != nil):
		return req, errCutShort
	case len(req.json) > 0 && kind != "multipart/form-data" && kind != "application/json":
		return req, fmt.Errorf("a body of type %q", kind)
	}
	return req, err
}

func (r *request) readParts(parts *multipart.Reader) error {
	var contents bytes.Buffer // of every part
	contents.Grow(int(max(r.ContentLength, 0)) + bytes.MinRead)
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		start := contents.Len()
		if _, err := contents.ReadFrom(part); err != nil {
			return err
		}
		data := contents.Bytes()[start:contents.Len():contents.Len()]
		var index int
		if part.FormName() == "payload_json" {
			r.json = data
		} else if _, err := fmt.Sscanf(part.FormName(), "files[%d]", &index); err == nil {
			r.files = append(r.files, upload{fmt.Sprint(index), part.FileName(), data})
		} else {
			return fmt.Errorf("unknown part %q", part.FormName())
		}
	}
}
