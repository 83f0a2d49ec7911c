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
        is too close to the station, so she picks it up with one hand and puts it
        down beside the school. However, the question also mentions that she is \"no
        stronger than you are.\" This implies that Greta is not physically capable
        of moving the church by herself, as she is not stronger than the person asking
        the question. Therefore, the only logical explanation is that none of the
        provided options (0, 1, or 2) are correct, as they all suggest ways that Greta
        could physically move the church, which contradicts the premise that she is
        not strong enough."}}],"created":1798213780,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":137,"prompt_tokens":907,"total_tokens":1044,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-EgXkAPXvjqA21rASK0Sv4HJrUh6vNCyR","timings":{"cache_n":805,"prompt_n":102,"prompt_ms":6579.612,"prompt_per_token_ms":64.506,"prompt_per_second":15.502433882119494,"predicted_n":137,"predicted_ms":24596.155,"predicted_per_token_ms":180.85408088235295,"predicted_per_second":5.529319521689468}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 35b1fa025b5222bdde7657387a8f293cbda80968d3611e84434820a83f870b45
  repeat: 0
version: 1
