interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      deck of a freely floating pontoon is half a metre above the water. The tide
      then rises by twenty centimetres. How far above the water is the deck now?\nChoices:
      0 = Seventy centimetres.; 1 = Twenty centimetres.; 2 = Thirty centimetres.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        pontoon deck was initially half a metre (50 cm) above the water. The tide
        rises by 20 cm, so the deck is now 50 cm + 20 cm = 70 cm above the water.
        The answer is 0 = Seventy centimetres."}}],"created":1798275661,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":165,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-nf9hwvUlHdHU6cTcSWtdJwLodjZd6kkQ","timings":{"cache_n":84,"prompt_n":81,"prompt_ms":2586.316,"prompt_per_token_ms":31.929827160493826,"prompt_per_second":31.31867876933832,"predicted_n":58,"predicted_ms":19807.418,"predicted_per_token_ms":347.4985614035088,"predicted_per_second":2.8777097550018884}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bce6883669543208d4938dcc27287565ed72fe70669ceed3722a9b444be2907a
  repeat: 0
version: 1
