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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. She is laying out the buildings of a model village. \n\nExplanation:
        The puzzle states that Greta lifts the church single-handedly, implying she
        is physically capable of doing so. The church is moved next to the school,
        which suggests a controlled environment, like a model village, where such
        movements are feasible. The other options involve hiring a crew or training,
        which would require more strength than described."}}],"created":1798209041,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":87,"prompt_tokens":183,"total_tokens":270,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Ap1qYhvROL6RhPp8s32fhv805FL4G1Iz","timings":{"cache_n":84,"prompt_n":99,"prompt_ms":4939.764,"prompt_per_token_ms":49.89660606060606,"prompt_per_second":20.04144327542773,"predicted_n":87,"predicted_ms":12264.812,"predicted_per_token_ms":142.6140930232558,"predicted_per_second":7.011929738507202}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ca6a2b2c2aea2af808db2197cb776b1b46720d8c2b47b2fd942cbfd8da6cbead
  repeat: 0
version: 1
