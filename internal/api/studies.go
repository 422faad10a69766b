package api

import (
	"context"
	"io"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/record"
	"tablee/internal/study"
	"tablee/internal/table"
)

// AtStudy names a saved study.
type AtStudy struct {
	ID study.ID `path:"id"`
}

// SavedStudy is a study, with what its page must know.
type SavedStudy struct {
	study.StudySummary
	Mine       bool        `json:"mine" doc:"The caller is its author."`
	Invitation Invitation  `json:"invitation"`
	Study      study.Study `json:"study,omitzero" required:"true"`
}

// StudyCode is a study that travels in a link.
type StudyCode struct {
	Code study.Code   `json:"code"`
	Step study.StepID `json:"step" doc:"The id, in the code, of the step that was asked for."`
}

// DecodeStudyRequest is a code to be read.
type DecodeStudyRequest struct {
	Code study.Code `json:"code"`
}

type (
	encodeStudyInput struct {
		Upload
		Step study.StepID `query:"step" doc:"The step that the link is to show; the start by default."`
	}
	studyQRInput struct {
		AtStudy
		At string `query:"at" maxLength:"100" pattern:"^[a-z0-9=&]*$" doc:"The link's query, such as step=12&view=all."`
	}
	gameStudyInput struct {
		AtTable
		Step  record.Seq `query:"step" minimum:"0" maximum:"1000000" doc:"A long game is cut down to the steps around this one."`
		Steps int        `query:"steps" minimum:"0" doc:"At most so many steps; 1500 by default and at most."`
	}
	replaceStudyInput struct {
		AtStudy
		Upload
		Revision int `query:"revision" required:"true" doc:"The one that was edited."`
	}
)

func studyRoutes(a *API) {
	route(a, on("GET /tables/{id}/study", "getGameStudy", "A finished game as a study, for the analysis board").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *gameStudyInput) (streamed[study.Study], error) {
			head, steps, err := a.Studies.OfGame(ctx, in.ID, in.Step, in.Steps)
			return stream(ctx, a, head, "steps", steps, err)
		})

	guestRoute(a, on("POST /tables/{id}/analysis", "analyseTable",
		"What the caller knows of a game in progress, as a study; marks them as hinted").
		costs(CostHint),
		func(ctx context.Context, _ table.Guest, in *AtSeat) (study.Study, error) {
			return a.Studies.OfTable(ctx, in.ID, in.caller(ctx, nil))
		})

	route(a, on("POST /analysis/encode", "encodeStudy", "A study as a code that fits in a link; stores nothing").
		costs(CostSaveStudy).inBulk().upTo(study.MaxSize),
		func(ctx context.Context, in *encodeStudyInput) (StudyCode, error) {
			return withStudy(ctx, a, &in.Upload, func(s study.Study) (coded StudyCode, err error) {
				coded.Code, coded.Step, err = study.Encode(ctx, a.Games, s, in.Step)
				return coded, err
			})
		})

	route(a, on("POST /analysis/decode", "decodeStudy", "The study that a code holds; stores nothing").
		costs(CostSaveStudy).inBulk().upTo(2*study.MaxCode),
		func(ctx context.Context, in *body[DecodeStudyRequest]) (decoded study.Study, err error) {
			// It counts as an upload, since a short code may hold as large a study as a file.
			err = withUpload(ctx, a, func() (study.Code, error) { return in.Body.Code, nil }, func(code study.Code) (err error) {
				decoded, err = study.Decode(ctx, a.Games, code)
				return err
			})
			return decoded, err
		})
}

func savedStudyRoutes(a *API) {
	guestRoute(a, on("GET /studies", "listStudies", "The caller's studies, the latest first"),
		func(ctx context.Context, guest table.Guest, _ *nothing) ([]study.StudySummary, error) {
			return a.Studies.List(ctx, guest.ID)
		})

	guestRoute(a, on("POST /studies", "createStudy", "Keep a study, or a position as one").
		costs(CostSaveStudy).inBulk().upTo(study.MaxSize).created(),
		func(ctx context.Context, guest table.Guest, in *Upload) (study.StudySummary, error) {
			return withStudy(ctx, a, in, func(s study.Study) (study.StudySummary, error) { return a.Studies.Create(ctx, guest.ID, s) })
		})

	guestRoute(a, on("POST /studies/{id}", "replaceStudy", "Save one of the caller's studies again").
		costs(CostSaveStudy).inBulk().upTo(study.MaxSize),
		func(ctx context.Context, guest table.Guest, in *replaceStudyInput) (study.StudySummary, error) {
			return withStudy(ctx, a, &in.Upload, func(s study.Study) (study.StudySummary, error) {
				return a.Studies.Replace(ctx, guest.ID, in.ID, in.Revision, s)
			})
		})

	route(a, on("GET /studies/{id}", "getStudy", "A saved study; its id is all that is needed").costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *AtStudy) (streamed[SavedStudy], error) {
			return streamStudy(ctx, a, in.ID)
		})

	register(a, on("GET /studies/{id}/qr", "getStudyQR", "The QR code of a study's link, in SVG").costs(CostReadHistory),
		func(ctx context.Context, in *studyQRInput) (*download, error) {
			if _, err := a.Studies.Get(ctx, in.ID); err != nil {
				return nil, err
			}
			svg, err := a.Link("/s/" + string(in.ID) + "?" + in.At).qrCode()
			return &download{ContentType: svgType, Body: svg}, err
		})

	guestRoute(a, on("DELETE /studies/{id}", "deleteStudy", "Delete one of the caller's studies; answers with the others").
		costs(CostSaveStudy),
		func(ctx context.Context, guest table.Guest, in *AtStudy) ([]study.StudySummary, error) {
			if err := a.Studies.Delete(ctx, guest.ID, in.ID); err != nil {
				return nil, err
			}
			return a.Studies.List(ctx, guest.ID)
		})
}

// withStudy is [withUpload] for a study, which use is given once it has been parsed.
func withStudy[Answer any](ctx context.Context, a *API, in *Upload, use func(study.Study) (Answer, error)) (answer Answer, err error) {
	err = withUpload(ctx, a, func() ([]byte, error) { return study.ReadAll(in.body) }, func(file []byte) error {
		s, err := study.Parse(ctx, a.Games, file)
		if err == nil {
			answer, err = use(s)
		}
		return err
	})
	return answer, err
}

// streamStudy unpacks a saved study as it is sent.
func streamStudy(ctx context.Context, a *API, id study.ID) (answer streamed[SavedStudy], err error) {
	if err := hold(ctx, a.bulk.downloads); err != nil {
		return answer, err
	}
	saved, err := a.Studies.Get(ctx, id)
	if err != nil {
		return answer, err
	}
	mine := saved.Owner == IdentityOf(ctx).Guest.ID
	head, err := marshalUpTo(SavedStudy{StudySummary: saved.StudySummary, Mine: mine, Invitation: a.Link("/s/" + string(id))}, "study")
	return streamed[SavedStudy]{func(w io.Writer) {
		_, _ = w.Write(head) // if the client has gone, the next write fails too
		if saved.Unpack(w) != nil {
			panic(http.ErrAbortHandler) // only a broken connection can say that the answer is not whole
		}
		_, _ = io.WriteString(w, "}\n")
	}}, err
}

// describeStudies describes the bodies that are read or written as streams.
func describeStudies(a *API) {
	schemas := a.OpenAPI().Components.Schemas
	studyBody := &huma.RequestBody{
		Required: true, Description: "A lone position is taken too. It may be compressed with gzip.",
		Content: map[string]*huma.MediaType{"application/json": {Schema: schemas.Schema(reflect.TypeFor[study.Study](), true, "")}},
	}
	for _, path := range []string{"/analysis/encode", "/studies", "/studies/{id}"} {
		a.OpenAPI().Paths[Prefix+path].Post.RequestBody = studyBody
	}
	schemas.Map()["Study"].Required = append(schemas.Map()["Study"].Required, "steps")
}
