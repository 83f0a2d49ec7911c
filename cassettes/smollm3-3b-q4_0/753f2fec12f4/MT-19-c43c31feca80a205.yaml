interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Cut
      into four slices, a whole pie weighs 800 grams. Jonna cuts every slice in half
      and loses not a crumb. What does the whole pie weigh now?\nChoices: 0 = 100
      grams.; 1 = 1,600 grams.; 2 = 400 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the pie is still whole. Choice 1 fails, because cutting the
        pie in half does not double its weight. Choice 2 fails, because the pie is
        still whole. The pie is cut into eight slices, but the weight of the pie remains
        the same. No choice says that. The answer is 3"}}],"created":1798210983,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":70,"prompt_tokens":1345,"total_tokens":1415,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-pC5vtju6E85PiArhChvrNiVRqALXuvkC","timings":{"cache_n":1267,"prompt_n":78,"prompt_ms":5934.063,"prompt_per_token_ms":76.07773076923077,"prompt_per_second":13.144450943645188,"predicted_n":70,"predicted_ms":15611.474,"predicted_per_token_ms":226.2532463768116,"predicted_per_second":4.419826084327464}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c43c31feca80a2050dba0e4fbb16165a0c3c4a9bd0373d8ece7ad0081acb058d
  repeat: 0
version: 1
