interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: A pontoon
      floats freely with its deck fifty centimetres clear of the sea. After the tide
      has come up twenty centimetres, how much clearance does the deck have?\nChoices:
      0 = Twenty centimetres.; 1 = Thirty centimetres.; 2 = Seventy centimetres.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        pontoon floats freely with its deck fifty centimetres clear of the sea. After
        the tide has come up twenty centimetres, the deck will have 50 cm - 20 cm
        = 30 cm clearance. The answer is 1."}}],"created":1798275680,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":165,"total_tokens":217,"prompt_tokens_details":{"cached_tokens":85}},"id":"chatcmpl-T1gvwRflJavkrJBRfAjAAQ9dINN4ElNX","timings":{"cache_n":85,"prompt_n":80,"prompt_ms":2440.208,"prompt_per_token_ms":30.5026,"prompt_per_second":32.784090536544426,"predicted_n":52,"predicted_ms":21834.253,"predicted_per_token_ms":428.12260784313725,"predicted_per_second":2.335779474571445}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 85ba82302315e59ffbd1f72d015771baa6d5e0085416e3ef85d030e46d9da68f
  repeat: 0
version: 1
