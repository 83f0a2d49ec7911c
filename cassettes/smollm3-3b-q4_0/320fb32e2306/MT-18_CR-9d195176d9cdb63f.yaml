interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      each concert, Amara tunes her trumpet with great care. Which of its strings
      should she tighten first?\nChoices: 0 = The thickest one, because it sets the
      pitch.; 1 = The middle one, to keep the tension even.; 2 = The thinnest one,
      because it slips the most.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the thickest string does not necessarily set the pitch. Choice
        1 fits, because the middle string is the most likely to be affected by tension
        changes, ensuring evenness across the instrument. Choice 3 is ruled out. The
        answer is 1"}}],"created":1798274562,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":57,"prompt_tokens":1371,"total_tokens":1428,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-2k8OMx240sGHSzEoMh5TtmAy7AFnQHNn","timings":{"cache_n":1287,"prompt_n":84,"prompt_ms":5123.079,"prompt_per_token_ms":60.98903571428571,"prompt_per_second":16.396389749211362,"predicted_n":57,"predicted_ms":28144.177,"predicted_per_token_ms":502.5745892857143,"predicted_per_second":1.9897543992847968}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9d195176d9cdb63f71d3e3cc791af888354eb5b96b91c40e976af3fc0168c3ed
  repeat: 0
version: 1
