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
        church is not a physical object that can be picked up and moved. The answer
        is 3."}}],"created":1798211489,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":22,"prompt_tokens":1048,"total_tokens":1070,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-WaoT2ZfN3VHbVw8zukvxSk0FielnoBNY","timings":{"cache_n":946,"prompt_n":102,"prompt_ms":6699.796,"prompt_per_token_ms":65.68427450980393,"prompt_per_second":15.224344144209764,"predicted_n":22,"predicted_ms":4277.085,"predicted_per_token_ms":203.6707142857143,"predicted_per_second":4.909886055572896}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: afe25a1e2f6774740dba9e6d8cdeff0f82fd953622f5fec6bf46475d2ed74a05
  repeat: 0
version: 1
