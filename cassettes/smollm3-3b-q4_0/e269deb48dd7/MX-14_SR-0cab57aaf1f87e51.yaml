interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Celia''s
      working week has her death on Monday, her wedding on Wednesday and her last
      day of school on Friday, and she is awake for all three. She then spends a restful
      Saturday at home. What is going on?\nChoices: 0 = She dreams it all while she
      is asleep at her desk.; 1 = She acts in a film that is shot out of order.; 2
      = Doctors revived her just in time for the wedding.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        question describes a scenario where Celia experiences three events on the
        same day: her death on Monday, her wedding on Wednesday, and her last day
        of school on Friday. However, she is awake for all three events, which seems
        contradictory. The key here is to understand that the events are not happening
        in the real world but rather in a fictional context, such as a film.\n\nOption
        1 suggests that Celia is acting in a film that is shot out of order. This
        aligns with the scenario because in film production, scenes are often shot
        out of order. For example, the wedding scene might be shot after the school
        scene, and the death scene might be shot after the wedding scene. This way,
        the events can be filmed in the correct order when editing the film.\n\nTherefore,
        the correct answer is 1."}}],"created":1798276456,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":168,"prompt_tokens":230,"total_tokens":398,"prompt_tokens_details":{"cached_tokens":60}},"id":"chatcmpl-IZpUngmIRzSKX4nPTIc5RQ4gj83onSWr","timings":{"cache_n":60,"prompt_n":170,"prompt_ms":4221.344,"prompt_per_token_ms":24.831435294117647,"prompt_per_second":40.27153437388661,"predicted_n":168,"predicted_ms":51396.524,"predicted_per_token_ms":307.76361676646707,"predicted_per_second":3.2492469724217146}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0cab57aaf1f87e5101ec5d39fb3ae4b3dfb96477499e2276135de2ee1cd638d4
  repeat: 0
version: 1
