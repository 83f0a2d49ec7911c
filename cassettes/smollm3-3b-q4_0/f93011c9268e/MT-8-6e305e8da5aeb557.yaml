interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Greta
      thinks that the church is too close to the station, so she picks it up with
      one hand and puts it down beside the school. She is no stronger than you are.
      How?\nChoices: 0 = She has trained for years as a weightlifter.; 1 = She is
      laying out the buildings of a model village.; 2 = She hires a crew with a crane
      to do the lifting.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that Greta thinks the church
        is too close to the station and she picks it up with one hand and puts it
        down beside the school. However, the question also mentions that she is \"no
        stronger than you are.\" This implies that Greta is not physically capable
        of moving the church by herself, as she is not stronger than the person asking
        the question. Therefore, the correct answer is 3, indicating that none of
        the provided choices are correct."}}],"created":1798215826,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":890,"total_tokens":993,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-7hAHgUvahjPorPOsJQMgciMpvLJ8wQac","timings":{"cache_n":788,"prompt_n":102,"prompt_ms":6090.875,"prompt_per_token_ms":59.71446078431372,"prompt_per_second":16.74636238635664,"predicted_n":103,"predicted_ms":17739.894,"predicted_per_token_ms":173.9205294117647,"predicted_per_second":5.749752506976648}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6e305e8da5aeb557bdbdee62559f6a03bb0375af794cec421e1cb59bb140d6c1
  repeat: 0
version: 1
