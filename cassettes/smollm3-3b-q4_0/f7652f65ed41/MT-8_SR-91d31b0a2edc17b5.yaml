interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Deciding
      that the church stands too near the station, Greta lifts it single-handed and
      sets it next to the school. Her strength is quite ordinary. What is going on?\nChoices:
      0 = She has trained for years as a weightlifter.; 1 = She hires a crew with
      a crane to do the lifting.; 2 = She is laying out the buildings of a model village.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she is not a weightlifter. Choice 1 fails, because she lifts
        it single-handed. Choice 2 fits, because she is laying out the buildings of
        a model village. The answer is 2"}}],"created":1798275147,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":1342,"total_tokens":1391,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-hJ7mchBNtE84UxS5Qlu5MCsxpSBgAn9E","timings":{"cache_n":1243,"prompt_n":99,"prompt_ms":4782.677,"prompt_per_token_ms":48.30986868686868,"prompt_per_second":20.699704370585764,"predicted_n":49,"predicted_ms":28287.514,"predicted_per_token_ms":589.3232083333334,"predicted_per_second":1.6968617319994965}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 91d31b0a2edc17b5167bcc6004bd87343bf3d112005c49a44144c30fd578ce02
  repeat: 0
version: 1
