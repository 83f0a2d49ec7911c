interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Marit''s
      raft covers five miles of river in an hour. A leaf, attached to nothing, floats
      beside it at the start and is still right beside it at the end. Why?\nChoices:
      0 = The same current is carrying both along.; 1 = She paddles much faster than
      the water flows.; 2 = The leaf is tied to the raft.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nThe reasoning is that both the raft and the leaf are subject
        to the same current. Since the raft covers five miles of river in an hour,
        the current must be moving at a speed that allows the raft to cover that distance.
        The leaf, being attached to nothing, is carried along by the same current,
        so it remains right beside the raft at the end."}}],"created":1798276130,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":526,"total_tokens":606,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-RmGZMax1ZzL1IfIygitMenPSVSd5sPwQ","timings":{"cache_n":433,"prompt_n":93,"prompt_ms":3968.149,"prompt_per_token_ms":42.6682688172043,"prompt_per_second":23.4366199454708,"predicted_n":80,"predicted_ms":26502.276,"predicted_per_token_ms":335.47184810126583,"predicted_per_second":2.980876057588412}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d501a75b763e32b09aeecfe14eb78b51069c7a18c67d782bb9cc8aaa6114d720
  repeat: 0
version: 1
